//! Links through cages, and links whose reason is a sum.

use super::*;

fn claim(text: &str, holds: bool) -> Value {
    json!({"candidates": candidates(text), "holds": holds})
}

fn link(from: &[&Value], to: &Value, reason: Value) -> Value {
    json!({"from": from, "to": to, "reason": reason})
}

/// A step that removes a candidate, since the links lead from it to the impossible.
fn net(refuted: &str, links: &[Value]) -> Value {
    let branch = json!({"suppose": claim(refuted, true), "links": links});
    step("forcing-net", "", refuted, json!({"branches": [branch]}))
}

#[test]
fn a_link_through_a_cage_is_weak_and_never_strong() {
    let board = board(&killer(4, &[("12 22 23", 7)]), "", "221 232 233 234");
    let (start, denied) = (claim("121", true), claim("231", false));
    let by_cage = json!({"house": {"house": house("cage", 1), "digit": 1}});
    let weak = link(&[&start], &denied, by_cage.clone());
    let empty_cell = link(&[&denied], &claim("", true), json!({"cell": cells("23")[0]}));
    accepts(&board, &net("121", &[weak.clone(), empty_cell]));
    let strong = link(&[&denied], &start, by_cage);
    rejects(&board, &net("121", &[weak, strong]), "need not hold");
}

#[test]
fn sums_place_deny_and_contradict_inside_a_net() {
    // The innies r1c3 and r1c4 add to 5, and the cage r1c4, r2c4 to 4.
    let board = board(&killer(4, &[("11 12", 5), ("14 24", 4)]), "", "");
    let innies = json!({
        "houses": [base("row", 1)],
        "areas": [area("innies", "13 14", 5), area("counted", "11 12", 5)],
    });
    let cage = json!({"areas": [area("cage", "14 24", 4)]});
    let (start, placed, denied) = (claim("133", true), claim("142", true), claim("241", false));
    let by_step = |place: &str, remove: &str, evidence: &Value| json!({"step": step("cage-sum", place, remove, evidence.clone())});
    let links = [
        link(&[&start], &placed, by_step("142", "", &innies)),
        link(&[&placed], &denied, by_step("", "241", &cage)),
        link(&[&placed], &claim("", true), by_step("", "", &cage)),
    ];
    let sound = net("133", &links);
    accepts(&board, &sound);
    let tampered =
        |pointer: &str, value: Value| with(&sound, &format!("/branches/0/links/{pointer}"), value);
    rejects(&board, &tampered("0/from", json!([])), "allows");
    rejects(&board, &tampered("0/reason/step/areas/0/total", json!(4)), "does not follow");
    rejects(&board, &tampered("2/from", json!([])), "can still be filled");
    rejects(&board, &tampered("2/reason/step/areas", json!([])), "can still be filled");
    rejects(&board, &tampered("2/reason/step/areas/0/total", json!(3)), "no cage");
    rejects(&board, &step("cage-sum", "", "", cage), "does nothing");
}

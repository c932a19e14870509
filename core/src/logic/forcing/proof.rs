//! Facts, their causes, and the proofs that are made of them.

use std::rc::Rc;

use super::exact_cover::{Node, Rule, Statement};

/// A statement, and why it holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fact {
    pub statement: Statement,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Cause {
    Supposed,
    /// It is off, since this other member of the rule is on.
    Rival(Node, Rule),
    /// It is on, since the rule's other members are off.
    Last(Rule),
    /// It is off by the lemma of this number.
    Lemma(u16),
    /// Every filling of the sum of this number agrees with it, given the first so many facts. In a
    /// [`Proof`], the second number is the place of its premises instead.
    Sum(u16, u16),
    /// Every filling of the sum of this number agrees with it, given just this statement.
    Alone(Statement, u16),
    /// As `Sum`, for a sum that has no filling. The statement only marks where the clash lies.
    BrokenSum(u16, u16),
}

/// One supposition and the facts that lead from it to a goal, in order.
#[derive(Clone, Debug)]
pub(crate) struct Proof {
    /// The first is the supposition.
    pub(super) facts: Vec<Fact>,
    /// The lemmas that the number in a [`Cause::Lemma`] refers to.
    pub(super) lemmas: Vec<Lemma>,
    /// The facts that each use of a sum starts from.
    pub(super) premises: Vec<Vec<Statement>>,
    /// The rules that it needs to have lost candidates, within it or before it. Sorted.
    pub rules: Vec<Rule>,
    /// How many facts it has, with those of its lemmas.
    pub(super) size: u32,
}

/// A deduction made inside a net by a search of its own.
#[derive(Clone, Debug)]
pub(crate) struct Lemma {
    /// The rules whose lost candidates the lemma depends on.
    pub rules: Vec<Rule>,
    /// How many facts the net had when the lemma was found. Only losses among those count.
    pub known: usize,
    /// How many facts it takes.
    pub size: u32,
    /// The lemma's own proof. It is absent in ratings, which show no steps.
    pub proof: Option<Rc<Proof>>,
}

//! Puts the functions of a WASM module in an order that compresses well.
//!
//! Generic code gives many functions that are nearly alike. Side by side, each costs Brotli little
//! more than its difference from the last.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, FunctionBody, FunctionSectionReader, Parser, Payload, TypeRef,
};

/// From the shortest up, each function is followed by the likest of the next so many `choices`.
pub fn alike_together(wasm: &[u8], choices: usize) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut order: Vec<usize> = (0..bodies.len()).collect();
    order.sort_by_key(|&old| (bodies[old].len(), bodies[old]));
    let triples: Vec<Triples> = bodies.iter().map(|body| Triples::of(body)).collect();
    for next in 1..order.len() {
        let last = &triples[order[next - 1]];
        let places = next..order.len().min(next.saturating_add(choices));
        let likest = places.rev().max_by_key(|&place| last.likeness(&triples[order[place]]));
        order[next..=likest.unwrap_or(next)].rotate_right(1);
    }
    let mut indices: Vec<u32> = (0..(imported + order.len()) as u32).collect();
    for (new, &old) in order.iter().enumerate() {
        indices[imported + old] = (imported + new) as u32;
    }
    let mut module = Module::new();
    Reordering { order, indices }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

/// The runs of three bytes in a function, as a bit for the hash of each.
struct Triples {
    bits: [u128; 32],
    count: u32,
}

impl Triples {
    fn of(body: &[u8]) -> Self {
        let mut bits = [0; 32];
        for run in body.windows(3) {
            let hash = u32::from_le_bytes([run[0], run[1], run[2], 1]).wrapping_mul(0x9e37_79b1);
            bits[(hash >> 27) as usize] |= 1 << (hash >> 20 & 127);
        }
        Self { bits, count: bits.iter().map(|word: &u128| word.count_ones()).sum() }
    }

    /// The share of their runs that both have, out of 65,536.
    fn likeness(&self, other: &Self) -> u32 {
        let both: u32 = self.bits.iter().zip(&other.bits).map(|(a, b)| (a & b).count_ones()).sum();
        (both << 16) / (self.count + other.count - both).max(1)
    }
}

struct Reordering {
    /// The old place of each function that the module defines.
    order: Vec<usize>,
    /// The new index of each function, imported ones first.
    indices: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        reader: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<u32> = reader.into_iter().collect::<Result<_, _>>()?;
        self.order.iter().for_each(|&old| _ = section.function(types[old]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        reader: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<FunctionBody> = reader.into_iter().collect::<Result<_, _>>()?;
        let ordered: Vec<_> = self.order.iter().map(|&old| bodies[old].clone()).collect();
        ordered.into_iter().try_for_each(|body| self.parse_function_body(section, body))
    }
}

// Finds what a script or a WebAssembly module uses and the oldest browsers lack. Every call that
// Rust makes to the browser is written out in wasm-bindgen's script, so this checks those too.
import { parse } from "acorn";
import { simple } from "acorn-walk";
import loadWabt from "wabt";
import { data, lackedBy } from "./support.js";

/** The newest syntax of which the oldest browsers have all. */
const ECMA_VERSION = 2022;

const ALLOWED = new Set([
  // The scripts ask whether the browser has these before they use them.
  ...["Symbol.dispose", "detached", "share", "vibrate"],
  // Only a touch event is asked for it, and Safari lacks those only where there is no touch screen.
  "touches",
  // Leptos brings adapters for streams, which the page never makes.
  ...["byobRequest", "respond"],
  // These belong to plain objects, and only share their names with newer features.
  ...["capture", "memory", "run", "screens"],
]);

/** Each of wabt's names for a WebAssembly feature, with MDN's. */
const WASM_FEATURES = {
  bulk_memory: "bulk-memory-operations",
  exceptions: "exceptionsFinal",
  extended_const: "extended-constant-expressions",
  function_references: "typedFunctionReferences",
  gc: "garbage-collection",
  memory64: "memory64",
  multi_memory: "multiMemory",
  multi_value: "multi-value",
  reference_types: "reference-types",
  relaxed_simd: "relaxed-SIMD",
  sat_float_to_int: "non-trapping-float-to-int-conversions",
  sign_extension: "sign-extension-operations",
  simd: "fixed-width-SIMD",
  tail_call: "tail-calls",
};

const GLOBALS = new Map(Object.entries({ ...data.api, ...data.javascript.builtins, WebAssembly: data.webassembly.api }));

/** The entries of every method and property, by its name. */
const MEMBERS = new Map();
for (const members of GLOBALS.values()) {
  for (const [name, member] of Object.entries(members)) {
    if (member.__compat) MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), member]);
  }
}

/**
 * The type of an object is not known, so a member passes if any interface has one of its name.
 * @param {string} script
 * @returns {string[]}
 */
export function scriptProblems(script) {
  const problems = new Set();
  const check = (name, features) => {
    const lacking = features.map((feature) => lackedBy(feature));
    if (ALLOWED.has(name) || lacking.length === 0 || lacking.some((browsers) => browsers.length === 0)) return;
    problems.add(`${name} is missing from ${lacking[0].join(", ")}`);
  };
  simple(parse(script, { ecmaVersion: ECMA_VERSION, sourceType: "module" }), {
    Identifier({ name }) {
      if (GLOBALS.has(name)) check(name, [GLOBALS.get(name)]);
    },
    MemberExpression({ object, property, computed }) {
      if (computed) return;
      const owner = GLOBALS.get(object.name);
      const own = owner?.[`${property.name}_static`] ?? owner?.[property.name];
      if (own) check(`${object.name}.${property.name}`, [own]);
      else check(property.name, MEMBERS.get(property.name) ?? []);
    },
  });
  return [...problems];
}

/**
 * Throws unless the module is valid with only the features that all the oldest browsers have.
 * @param {Uint8Array} bytes
 */
export async function validateWasm(bytes) {
  const allowed = Object.entries(WASM_FEATURES).map(([flag, name]) => [flag, lackedBy(data.webassembly[name]).length === 0]);
  const features = Object.fromEntries(allowed);
  (await loadWabt()).readWasm(bytes, features).validate(features);
}

// Finds what a style sheet uses and the oldest browsers lack. The ready-made checkers that were
// tried pass light-dark() and round(), without which there is no board.
import { generate, parse, walk } from "css-tree";
import { data, lackedBy } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;

/** A browser that ignores one of these loses only a nicety, or the choice of a paper size. */
const OPTIONAL = new Set(["cursor", "forced-color-adjust", "resize", "scrollbar-color", "@page", "size"]);

/** MDN files these under the features that use them. Each is as old as custom properties or grids. */
const UNLISTED_FUNCTIONS = new Set(["minmax", "repeat", "var"]);

const UNIT_GROUPS = {
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
  container_query_length_units: /^cq/,
};

/**
 * A feature may be used inside an `@supports` that tests for it.
 * @param {string} css
 * @returns {{line: number, name: string, reason: string}[]}
 */
export function styleProblems(css) {
  const problems = [];
  const onParseError = ({ line, message }) => problems.push({ line, name: "this rule", reason: `cannot be read: ${message}` });
  /** The names that each enclosing `@supports` tests for. */
  const tested = [];
  walk(parse(css, { positions: true, parseCustomProperty: true, onParseError }), {
    enter(node) {
      if (isSupportsRule(node)) tested.push(new Set());
      for (const [name, feature] of featuresOf(node, this)) {
        if (isSupportsRule(this.atrule) && this.atrulePrelude) {
          if (!generate(this.atrulePrelude).startsWith("not")) tested.at(-1).add(name);
          continue;
        }
        if (OPTIONAL.has(name) || tested.some((names) => names.has(name))) continue;
        const line = node.loc.start.line;
        const lacking = feature ? lackedBy(feature, prefixedCopies(node.property, this.block)) : [];
        if (!feature) problems.push({ line, name, reason: "is not in MDN's data" });
        if (lacking.length > 0) problems.push({ line, name, reason: `is missing from ${lacking.join(", ")}` });
      }
    },
    leave(node) {
      if (isSupportsRule(node)) tested.pop();
    },
  });
  return problems;
}

/** @param {import("css-tree").CssNode | null} node */
function isSupportsRule(node) {
  return node?.type === "Atrule" && node.name === "supports";
}

/**
 * The features that a node uses, each as its name and MDN's entry.
 * @param {import("css-tree").CssNode} node
 * @param {import("css-tree").WalkContext} within
 */
function* featuresOf(node, within) {
  const name = String(node.property ?? node.unit ?? node.name).toLowerCase();
  const property = within.declaration?.property;
  // A custom property is ours, and what has a vendor's prefix is meant for that vendor alone.
  if (name.startsWith("-")) return;
  if (within.rule && ["Rule", "Atrule"].includes(node.type)) yield ["nesting", selectors.nesting];
  switch (node.type) {
    case "Declaration":
      return yield [name, (!within.rule && atRules[within.atrule?.name]?.[name]) || properties[name]];
    case "Identifier": {
      if (OPTIONAL.has(property) || prefixedCopies(property, within.block).length > 0) return;
      const keyword = properties[property]?.[name] ?? types.global_keywords[name];
      return keyword && (yield [`${property}: ${name}`, keyword]);
    }
    case "Function":
      return UNLISTED_FUNCTIONS.has(name) || (yield [`${name}()`, findFunction(node.name) ?? properties[property]?.[name]]);
    case "Dimension": {
      const unit = types.length[Object.keys(UNIT_GROUPS).find((group) => UNIT_GROUPS[group].test(name)) ?? name];
      return unit && (yield [name, unit]);
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return yield [`:${name}`, selectors[name]];
    case "Nth":
      return node.selector && (yield [":nth-child(of)", selectors["nth-child"].of_syntax]);
    case "Atrule":
      return yield [`@${name}`, atRules[name]];
    case "Feature":
      return yield [`(${name})`, atRules.media[name.replace(/^(min|max)-/, "")]];
    case "FeatureRange":
      return yield ["a range in a query", atRules.media.range_syntax];
  }
}

/** @param {string} name */
function findFunction(name) {
  return types[name] ?? Object.values(types).find((type) => type[name])?.[name];
}

/**
 * The vendor prefixes with which a property is also written in its block.
 * @param {string | undefined} property
 * @param {import("css-tree").Block | null} block
 */
function prefixedCopies(property, block) {
  const isWritten = (prefix) => block?.children.some((other) => other.property === prefix + property);
  return ["-webkit-", "-moz-"].filter(isWritten);
}

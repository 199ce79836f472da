// Lists what the served page uses that a school's old tablet lacks, by MDN's compatibility data.
// `node scripts/old_browsers.mjs [FOLDER]` exits with 1 if there is any.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import { parse as parseScript } from "acorn";
import * as css from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari_ios: 15.4, firefox: 102, chrome: 100 };
// Without these the page is a little plainer, and still right.
const DISPENSABLE =
  /^(-webkit-|-moz-|text-wrap|overscroll-behavior|scrollbar-|accent-color|cursor|resize|hyphens|print-color-adjust|break-|orphans|widows|size|page)/;
const UNITS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
  vi: /^vi$/,
  vb: /^vb$/,
};
// A member is known by its name alone, so only those of the objects that a page handles are looked for.
const HANDLED =
  /^(Array|String|Object|Map|Set|Promise|RegExp|Window|Document|Element|HTMLElement|HTMLDialogElement|HTMLInputElement|Navigator|AbortSignal|Blob)$/;
const GUARDED = /old browsers:/i; // a comment on the line, or the one above, that says what they do

/** The browsers in which a feature of the data is missing, or needs a prefix or a flag. */
function lacking(feature) {
  const support = feature?.__compat?.support;
  return Object.keys(support ? OLDEST : {}).filter((browser) => {
    const number = (version) => Number.parseFloat(String(version).replace("≤", ""));
    return ![support[browser] ?? []].flat().some((entry) => {
      const isPlain = !entry.prefix && !entry.alternative_name && !entry.flags;
      const isGone = number(entry.version_removed) <= OLDEST[browser];
      return isPlain && number(entry.version_added) <= OLDEST[browser] && !isGone;
    });
  });
}

/** The feature of that name that is nearest to the top of `tree`. */
function find(tree, name) {
  for (let level = [tree]; level.length; ) {
    const holder = level.find((one) => Object.hasOwn(one, name));
    if (holder) return holder[name];
    level = level.flatMap((one) =>
      Object.keys(one).flatMap((k) => (k === "__compat" ? [] : one[k])),
    );
  }
}

/** The features that one node of a style sheet uses, as `[name, feature]`. */
function styleFeatures(node, { declaration, rule }) {
  const { properties, selectors, types, "at-rules": rules } = data.css;
  const property = properties[declaration?.property];
  switch (node.type) {
    case "Declaration":
      return [[node.property, properties[node.property]]];
    case "Identifier":
      // The data dates these by flex boxes, and grids had them long before.
      if (declaration?.property === "align-content" && /^(start|end)$/.test(node.name)) return [];
      return [[node.name, property?.[node.name]]];
    case "Operator": {
      const isAltText = declaration?.property === "content" && node.value.trim() === "/";
      return isAltText ? [["alternative text", property.alt_text]] : [];
    }
    case "Function":
      return [[`${node.name}()`, find(types, node.name)]];
    case "Dimension": {
      const group = Object.keys(UNITS).find((name) => UNITS[name].test(node.unit));
      return [[node.unit, types.length[group ?? node.unit]]];
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [[`:${node.name}`, selectors[node.name]]];
    case "Nth":
      return node.selector ? [["of", selectors["nth-child"].of_syntax]] : [];
    case "Feature":
      return [[node.name, rules.media[node.name]]];
    case "FeatureRange":
      return [["a range", rules.media.range_syntax]];
    case "Atrule":
      return [rule ? ["nesting", selectors.nesting] : [`@${node.name}`, rules[node.name]]];
    case "Rule":
      return rule ? [["nesting", selectors.nesting]] : [];
    case "Raw": // css-tree reads a nested rule only if it begins with `&`
      return rule && node.value.includes("{") ? [["nesting", selectors.nesting]] : [];
  }
  return [];
}

/** An old browser skips the declaration, and keeps its earlier or its prefixed twin. */
function hasFallback(declaration, block) {
  if (DISPENSABLE.test(declaration.property)) return true;
  const siblings = block?.children.toArray() ?? [];
  if (siblings.some((one) => one.property === `-webkit-${declaration.property}`)) return true;
  // With a variable, it is too late to skip by the time that the value is read.
  if (/^--|var\(/.test(css.generate(declaration))) return false;
  const earlier = siblings.slice(0, siblings.indexOf(declaration));
  return earlier.some((one) => one.property === declaration.property);
}

function styleUses(text) {
  const uses = [];
  css.walk(css.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return css.walk.skip;
    if (node.type === "Declaration" && hasFallback(node, this.block)) return css.walk.skip;
    for (const use of styleFeatures(node, this)) uses.push([node.loc?.start.line, ...use]);
  });
  return uses;
}

const GLOBALS = { ...data.api, ...data.javascript.builtins };
/** Each member's name, with its least new feature. */
const MEMBERS = new Map();
for (const owner of Object.keys(GLOBALS).filter((name) => HANDLED.test(name))) {
  for (const [name, feature] of Object.entries(GLOBALS[owner])) {
    const isStandard =
      feature.__compat?.status?.standard_track && !feature.__compat.status.experimental;
    if (isStandard && (!MEMBERS.has(name) || !lacking(feature).length)) MEMBERS.set(name, feature);
  }
}

/** The features that one node of a script uses. What is followed by `?.` may be missing. */
function scriptFeatures(node, parent) {
  const isOptional = parent?.optional && (parent.object ?? parent.callee) === node;
  if (node.type === "StaticBlock") {
    return [["a static block", data.javascript.classes.static.initialization_blocks]];
  }
  const pattern = node.regex?.pattern ?? node.value?.raw ?? node.value;
  if (typeof pattern === "string" && /\(\?<[=!]/.test(pattern)) {
    return [["lookbehind", data.javascript.regular_expressions.lookbehind_assertion]];
  }
  if (node.type === "Property" && ["inert", "popover"].includes(node.key.name)) {
    return [[node.key.name, data.html.global_attributes[node.key.name]]];
  }
  if (/^(New|Call)Expression$/.test(node.type) && node.callee.type === "Identifier") {
    const { name } = node.callee;
    return [[name, GLOBALS[name] ?? data.api.Window[name], "if global"]];
  }
  if (node.type !== "MemberExpression" || node.computed || isOptional) return [];
  const [owner, name] = [GLOBALS[node.object.name], node.property.name];
  if (owner) return [[`${node.object.name}.${name}`, owner[`${name}_static`] ?? owner[name]]];
  const isCalled =
    parent?.callee === node || /^(window|document|navigator)$/.test(node.object.name);
  return isCalled || name === "inert" ? [[`.${name}`, MEMBERS.get(name)]] : [];
}

function scriptUses(text) {
  const uses = [];
  const declared = new Set();
  const visit = (node, parent) => {
    declared.add((node.id ?? node.local)?.name);
    for (const use of scriptFeatures(node, parent)) uses.push([node.loc.start.line, ...use]);
    for (const child of Object.values(node).flat()) if (child?.type) visit(child, node);
  };
  visit(parseScript(text, { ecmaVersion: 2022, sourceType: "module", locations: true }));
  const lines = text.split("\n");
  return uses
    .filter(([, name, , ifGlobal]) => !(ifGlobal && declared.has(name)))
    .filter(([line]) => !GUARDED.test(`${lines[line - 2]}${lines[line - 1]}`));
}

function faultsOf(path) {
  const text = readFileSync(path, "utf8");
  try {
    return (path.endsWith(".css") ? styleUses(text) : scriptUses(text))
      .filter(([, , feature]) => lacking(feature).length)
      .map(([line, name, feature]) => {
        const browsers = lacking(feature).map((browser) => `${browser} ${OLDEST[browser]}`);
        return `${path}:${line}: ${name} is not in ${browsers.join(", ")}`;
      });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return [`${path}:${error.loc?.line}: not ES2022: ${error.message}`];
  }
}

const folder = process.argv[2] ?? join("src", "tablee", "web");
// The pocket edition needs a newer browser, and says so.
const faults = readdirSync(folder, { recursive: true })
  .filter((name) => /\.(css|js)$/.test(name) && !name.startsWith(`pocket${sep}`))
  .sort()
  .flatMap((name) => faultsOf(join(folder, name)));
for (const fault of new Set(faults)) console.log(fault);
process.exitCode = faults.length ? 1 : 0;

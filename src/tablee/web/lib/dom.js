/** Describes the page as plain nodes, and patches the document to match, keeping its elements. */

/**
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: (VNode | string)[]}} VNode
 * @typedef {VNode | string | number | null | undefined | false | Children} Child
 * @typedef {Child[]} Children
 */

const SVG = "http://www.w3.org/2000/svg";
const UNTRANSLATED = new Set(["bdi", "svg"]);
const LIVE_PROPERTIES = new Set(["value", "checked", "selected"]);

/** @type {WeakMap<Node, VNode>} */
const described = new WeakMap();

/**
 * `h("button.primary", {onclick, key, class: {on: true}, style: {"--x": 3}}, "Play")`.
 * Strings always become text, never markup. `key` keeps an element, and its focus, in a list.
 * A name goes in a `bdi`, which a browser is told not to translate.
 * @param {string} selector
 * @param {Props | null} [props]
 * @param {Children} children
 * @returns {VNode}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { class: switches = {}, key, ...rest } = props ?? {};
  classes.push(...Object.keys(switches).filter((name) => switches[name]));
  return {
    tag: tag || "div",
    props: {
      ...(UNTRANSLATED.has(tag) && { translate: "no" }),
      ...rest,
      class: classes.join(" ") || null,
      "data-key": key,
    },
    children: flatten(children),
  };
}

/** @param {Children} children @returns {(VNode | string)[]} */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return String(child);
    return child || [];
  });
}

/** @param {Element} parent @param {Children} children */
export function patch(parent, ...children) {
  arrange(parent, flatten(children), false);
}

/**
 * Text that has not changed is left alone, as the browser may have translated it.
 * @param {Element} parent @param {(VNode | string)[]} nodes @param {boolean} isSameText
 */
function arrange(parent, nodes, isSameText) {
  const spare = [...parent.childNodes];
  const pairs = nodes.map((node) => {
    const index = spare.findIndex((element) => fits(element, node, isSameText));
    return { node, element: index < 0 ? create(parent, node) : spare.splice(index, 1)[0] };
  });
  for (const element of spare) element.remove();
  pairs.forEach(({ node, element }, index) => {
    if (parent.childNodes[index] !== element) {
      parent.insertBefore(element, parent.childNodes[index] ?? null);
    }
    if (typeof node !== "string") update(/** @type {HTMLElement} */ (element), node);
    else if (!isSameText && element.textContent !== node) element.textContent = node;
  });
}

/** @param {VNode | undefined} node */
function textOf(node) {
  return node?.children.filter((child) => typeof child === "string").join("\0");
}

/** @param {Node} element @param {VNode | string} node @param {boolean} isSameText */
function fits(element, node, isSameText) {
  if (typeof node === "string") {
    // Chrome puts a translation in a `font`.
    return element.nodeType === Node.TEXT_NODE || (isSameText && element.nodeName === "FONT");
  }
  const old = described.get(element);
  if (old?.tag !== node.tag || old.props["data-key"] !== node.props["data-key"]) return false;
  return node.props["data-key"] !== undefined || firstClass(old) === firstClass(node);
}

/** @param {VNode} node */
function firstClass(node) {
  return node.props.class?.split(" ")[0];
}

/** @param {Element} parent @param {VNode | string} node @returns {ChildNode} */
function create(parent, node) {
  if (typeof node === "string") return document.createTextNode(node);
  const isDrawing = node.tag === "svg" || parent.namespaceURI === SVG;
  return isDrawing ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
}

/** @param {HTMLElement} element @param {VNode} node */
function update(element, node) {
  const old = described.get(element)?.props ?? {};
  const live = /** @type {Props} */ (element);
  const isSameText = textOf(described.get(element)) === textOf(node);
  described.set(element, node);
  arrange(element, node.children, isSameText);
  for (const name of new Set([...Object.keys(old), ...Object.keys(node.props)])) {
    const value = node.props[name];
    if (name === "style") {
      // Through the style object, since the content security policy forbids the attribute.
      for (const key of Object.keys({ ...old.style, ...value })) {
        element.style.setProperty(key, value?.[key] ?? null);
      }
    } else if (name.startsWith("on")) {
      // A handler that happened to return `false` would cancel its event.
      live[name] = value ? (/** @type {Event} */ event) => void value(event) : null;
    } else if (LIVE_PROPERTIES.has(name)) {
      if (live[name] !== value) live[name] = value ?? null;
    } else if (value !== old[name]) {
      setAttribute(element, name, value);
    }
  }
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  const isWord = name.startsWith("aria-");
  if (value == null || (value === false && !isWord)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !isWord ? "" : String(value));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The text of the field that an event comes from. @param {Event} event */
export function typed(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/** @param {number} count @returns {number[]} 1 to `count`. */
export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

// Makes an element match new HTML in place, so that focus, the caret and open panels stay put.

function keyOf(node) {
  // Material adds a class of its own to whatever has focus.
  const style = [...(node.classList ?? [])].find((name) => name.startsWith("rb-"));
  return `${node.nodeName}:${node.dataset?.key ?? ""}:${style ?? ""}`;
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** With `keepTyped`, fields hold what is in them: the player has typed since this was asked for. */
export function morph(parent, next, keepTyped = false) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (!spare.has(keyOf(node))) spare.set(keyOf(node), []);
    spare.get(keyOf(node)).push(node);
  }
  const nodes = [...next.childNodes].map((wanted) => {
    const node = spare.get(keyOf(wanted))?.shift();
    if (node) update(node, wanted, keepTyped);
    return node ?? wanted;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let place = parent.firstChild;
  for (const node of nodes) {
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
  }
}

function update(node, wanted, keepTyped) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return;
  }
  const isField = node.matches("input, select");
  const { value, checked } = keepTyped && node.name ? node : wanted;
  for (const { name } of [...node.attributes]) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value: text } of wanted.attributes) {
    if (node.getAttribute(name) !== text) node.setAttribute(name, text);
  }
  if (!node.isEqualNode(wanted) || node.querySelector("input, select")) {
    morph(node, wanted, keepTyped);
  }
  if (isField && node.type === "checkbox") node.checked = checked;
  else if (isField && node.value !== value) node.value = value;
}

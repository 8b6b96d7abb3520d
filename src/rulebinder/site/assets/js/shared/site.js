// What every part of the browser code needs to know about the site it runs in.

export const config = JSON.parse(document.getElementById("rb-config").textContent);

// This file is published at assets/rulebinder/<hash>/js/shared/site.js.
export const root = new URL("../../../../../", import.meta.url);

export function url(path) {
  return new URL(path, root).href;
}

export function currentGame() {
  return document.querySelector(".rb-page")?.dataset.game ?? "";
}

const mounters = [];

export function onMount(mount) {
  mounters.push(mount);
}

/** Sets up the rollers, pins and lists of a new page, or of a fragment just put into one. */
export function mountAll(element) {
  for (const mount of mounters) mount(element);
}

/** Makes an element. Strings among the children stay text; `onclick` and the like listen. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child != null && child !== false));
  return element;
}

export function parse(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/** Goes to a page through a click, which instant navigation catches, so Python keeps running. */
export function navigate(href) {
  const link = el("a", { href, hidden: true });
  document.body.append(link);
  link.click();
  link.remove();
}

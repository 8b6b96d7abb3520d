// Fetching the site's own files.

import { parse, url } from "./site.js";

/** By default it revalidates, or a fresh page could meet the last deploy's file in the HTTP cache. */
export async function fetchJson(path, cache = "no-cache") {
  const response = await fetch(url(path), { cache });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

/** Calls `load` once for each key. A failure is forgotten, so the next call tries again. */
export function memoized(load) {
  const known = new Map();
  return (key) => {
    if (!known.has(key)) {
      const loading = load(key);
      known.set(key, loading);
      loading.catch(() => known.delete(key));
    }
    return known.get(key);
  };
}

export async function fetchPage(path) {
  const response = await fetch(url(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

const loadPage = memoized(async (id) => {
  const page = await fetchPage(`${id}/`);
  if (!page.querySelector("article.rb-entry")) throw new Error(`${id}: no entry on its page`);
  return page;
});

/** Makes the addresses in HTML from an entry's page work on any page. */
function withFullAddresses(element, id) {
  for (const name of ["href", "src"]) {
    for (const inner of element.querySelectorAll(`[${name}]`)) {
      inner.setAttribute(name, new URL(inner.getAttribute(name), url(`${id}/`)));
    }
  }
  return element;
}

/** An entry's stat block, as a Map from each label to the value's HTML. */
export async function fetchStats(id) {
  const pairs = JSON.parse((await loadPage(id)).querySelector("[data-stats]").dataset.stats);
  return new Map(pairs.map(([label, html]) => [label, withFullAddresses(parse(html), id)]));
}

function lower(heading, by) {
  const lowered = document.createElement(`h${Math.min(6, Number(heading.tagName[1]) + by)}`);
  for (const { name, value } of heading.attributes) lowered.setAttribute(name, value);
  lowered.append(...heading.childNodes);
  heading.replaceWith(lowered);
}

/** A fresh copy of an entry as its own page shows it, its name a link at heading `level`. */
export async function fetchEntry(id, level) {
  const own = (await loadPage(id)).querySelector("article.rb-entry");
  const article = withFullAddresses(document.importNode(own, true), id);
  for (const heading of article.querySelectorAll("h1, h2, h3, h4, h5")) lower(heading, level - 1);
  const name = article.querySelector(".rb-name");
  const link = document.createElement("a");
  link.href = url(`${id}/`);
  link.append(...name.childNodes);
  name.append(link);
  return article;
}

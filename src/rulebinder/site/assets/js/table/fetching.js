// Fetching the site's own files.

import { url } from "../site.js";

export async function fetchJson(path) {
  // Revalidated, or a fresh page could meet an index left in the HTTP cache by the last deploy.
  const response = await fetch(url(path), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

/** Calls `load` once for each key. A failure is forgotten, so the next call tries again. */
export function remembered(load) {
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

const loadArticle = remembered(async (id) => {
  const address = url(`${id}/`);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${id}: ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const article = page.querySelector("article.rb-entry");
  if (!article) throw new Error(`${id}: no entry on its page`);
  for (const name of ["href", "src"]) {
    for (const element of article.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, new URL(element.getAttribute(name), address));
    }
  }
  return article;
});

function lower(heading, by) {
  const lowered = document.createElement(`h${Math.min(6, Number(heading.tagName[1]) + by)}`);
  for (const { name, value } of heading.attributes) lowered.setAttribute(name, value);
  lowered.append(...heading.childNodes);
  heading.replaceWith(lowered);
}

/** A fresh copy of an entry as its own page shows it, its name a link at heading `level`. */
export async function fetchEntry(id, level) {
  const article = document.importNode(await loadArticle(id), true);
  for (const heading of article.querySelectorAll("h1, h2, h3, h4, h5")) lower(heading, level - 1);
  const name = article.querySelector(".rb-name");
  const link = document.createElement("a");
  link.href = url(`${id}/`);
  link.append(...name.childNodes);
  name.append(link);
  return article;
}

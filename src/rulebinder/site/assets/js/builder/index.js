// The builder's page: choosing among builds, and sharing, printing and filing them.

import { replayTyping } from "../shared/early.js";
import { notify } from "../shared/notices.js";
import { asBase64, download } from "./files.js";
import { showPaper } from "./paper.js";
import { nameOf } from "./saved.js";
import { Sheet } from "./sheet.js";

const COMMANDS = {
  new(sheet) {
    sheet.open(null);
    sheet.showView("make");
  },
  more(sheet, button) {
    sheet.part("more").hidden = !sheet.part("more").hidden;
    button.setAttribute("aria-expanded", !sheet.part("more").hidden);
  },
  share(sheet) {
    sheet.jobs.add(async () => {
      const { fragment } = await sheet.ask("share", { build: sheet.build });
      const box = sheet.part("link").querySelector("input");
      box.value = `${location.origin}${location.pathname}#${fragment}`;
      sheet.part("link").hidden = false;
      box.select();
      // Where the clipboard is refused, the link is there to copy by hand.
      const copied = () => notify("The link is copied.");
      navigator.clipboard?.writeText(box.value).then(copied, () => {});
    });
  },
  print(sheet) {
    sheet.jobs.add(async () => {
      if (!sheet.drawn) return;
      await showPaper(sheet.element.parentElement, sheet.drawn);
      window.print();
    });
  },
  duplicate(sheet) {
    sheet.add({ ...structuredClone(sheet.build), name: `${nameOf(sheet.build)} (copy)` });
  },
  export(sheet) {
    download(sheet.saved.game, sheet.build);
  },
  import(sheet) {
    sheet.part("file").click();
  },
  delete(sheet) {
    const { id, build, saved } = sheet;
    if (!id) return;
    saved.remove(id);
    sheet.open(saved.list.read().open);
    const run = () => sheet.open(saved.put(id, build), build);
    notify(`${nameOf(build)} is deleted.`, { action: { label: "Undo", run }, sticky: true });
  },
};

/** Adds a build from outside, unless the very same one is saved already. */
function take(sheet, build) {
  const same = ([, other]) => JSON.stringify(other) === JSON.stringify(build);
  const [id] = sheet.saved.all().find(same) ?? [];
  if (id) sheet.open(id);
  else sheet.add(build);
}

let current = null;

function openLink() {
  const [sheet, fragment] = [current, location.hash];
  if (!sheet.element.isConnected || !fragment.includes("=")) return;
  sheet.jobs.add(async () => {
    take(sheet, (await sheet.ask("open_link", { fragment })).build);
    if (sheet.element.isConnected) history.replaceState(history.state, "", location.pathname);
  });
}

window.addEventListener("hashchange", openLink);

export function mount(page) {
  const element = page.querySelector(".rb-builder");
  if (current?.element === element) return;
  const sheet = (current = new Sheet(element));
  const { open, fills } = sheet.saved.list.read();

  element.addEventListener("click", ({ target }) => {
    if (target.dataset.command) COMMANDS[target.dataset.command](sheet, target);
  });
  sheet.part("builds").addEventListener("change", ({ target }) => sheet.open(target.value || null));
  sheet.part("fills").checked = fills;
  sheet.part("fills").addEventListener("change", ({ target }) => {
    sheet.saved.list.update((list) => ({ ...list, fills: target.checked }));
    sheet.redraw();
  });
  sheet.part("file").addEventListener("change", ({ target }) =>
    sheet.jobs.add(async () => {
      if (!target.files.length) return;
      const base64 = await asBase64(target.files[0]);
      target.value = "";
      take(sheet, (await sheet.ask("open_file", { base64 })).build);
    }),
  );

  if (!open) replayTyping(element);
  sheet.open(sheet.id ?? open);
  openLink();
}

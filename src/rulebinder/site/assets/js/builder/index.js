// The builder's page: choosing among builds, and sharing, printing and filing them.

import { nameOf } from "../builds/saved.js";
import { whenAllowed } from "../python/client.js";
import { replayTyping } from "../shared/early.js";
import { notify, offerUndo } from "../shared/notices.js";
import { onStored } from "../shared/storage.js";
import { takeIn } from "./arrivals.js";
import { asBase64, exportBuild } from "./files.js";
import { showPaper } from "./paper.js";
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
    sheet.open(sheet.saved.add({ ...sheet.build, name: `${nameOf(sheet.build)} (copy)` }));
  },
  export(sheet) {
    exportBuild(sheet.saved.game, sheet.build);
  },
  import(sheet) {
    sheet.part("file").click();
  },
  delete(sheet) {
    const { id, build, saved } = sheet;
    if (!id) return;
    saved.remove(id);
    sheet.open(saved.list.read().open);
    const restore = () => {
      saved.put(id, build);
      if (current.saved.game === saved.game) current.open(id);
    };
    offerUndo(`${nameOf(build)} is deleted.`, restore, { sticky: true });
  },
};

let current = null;

const isOnShow = () => current?.element.isConnected;

/** Opens the build in a link or a file, and says what in it could not be used. */
async function receive(sheet, call, request, onRead) {
  let reply;
  await sheet.jobs.add(async () => (reply = await sheet.ask(call, await request)));
  if (!reply) return;
  onRead?.();
  const id = await takeIn(sheet.saved, reply.build);
  if (!id) return;
  sheet.open(id);
  sheet.tell(reply.warnings?.join("\n") ?? "");
}

async function openLink() {
  const [sheet, fragment] = [current, location.hash];
  if (!isOnShow() || !fragment.includes("=")) return;
  await whenAllowed();
  // Without the link in the address, a reload does not bring the build in again.
  const forget = () => isOnShow() && history.replaceState(history.state, "", location.pathname);
  await receive(sheet, "open_link", { fragment }, forget);
}

addEventListener("hashchange", openLink);
addEventListener("focus", () => isOnShow() && current.claim());
onStored(() => isOnShow() && current.follow());

export function mount(page) {
  const element = page.querySelector(".rb-builder");
  if (current?.element === element) return;
  const sheet = (current = new Sheet(element));
  const { open, view } = sheet.saved.list.read();

  element.addEventListener("click", ({ target }) => {
    if (target.dataset.command) COMMANDS[target.dataset.command](sheet, target);
  });
  sheet.part("builds").addEventListener("change", ({ target }) => sheet.open(target.value || null));
  sheet.part("fills").addEventListener("change", ({ target }) => {
    sheet.saved.note({ fills: target.checked });
  });
  sheet.part("file").addEventListener("change", ({ target }) => {
    const [file] = target.files;
    if (file) receive(sheet, "open_file", asBase64(file).then((base64) => ({ base64 })));
    target.value = "";
  });

  if (!open) replayTyping(element);
  sheet.open(sheet.id ?? open);
  sheet.showView(open && view === "use" ? "use" : "make");
  openLink();
}

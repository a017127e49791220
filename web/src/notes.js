// The notes panel.

import { given } from "./data.js";
import { byId, counted, download, setText } from "./dom.js";
import { KEY, Notebook } from "./notebook.js";

export function mountNotes() {
  const notebook = new Notebook();
  const [panel, toggle] = [byId("notes"), byId("toggle-notes")];
  const area = byId("notes-text", HTMLTextAreaElement);

  function show() {
    const { text, problem } = notebook;
    if (area.value !== text) {
      const { selectionStart, selectionEnd } = area;
      area.value = text;
      area.setSelectionRange(selectionStart, selectionEnd);
    }
    const status = problem ? `Not saved: ${problem}. Download them to keep them.` : "Saved";
    setText(byId("notes-status"), status);
    byId("notes-status").className = problem ? "bad" : "good";
    setText(byId("notes-count"), counted([...text].length, "character"));
  }

  function fold() {
    panel.hidden = !panel.hidden;
    toggle.ariaExpanded = String(!panel.hidden);
    (panel.hidden ? toggle : area).focus();
  }

  toggle.addEventListener("click", fold);
  byId("close-notes").addEventListener("click", fold);
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && fold());
  area.addEventListener("input", () => {
    notebook.write(area.value);
    show();
  });
  window.addEventListener("storage", ({ key, newValue }) => {
    if (key === KEY || key === null) notebook.receive(newValue);
    show();
  });
  // This also fires on coming back to a page that was frozen, and so heard of no changes.
  window.addEventListener("pageshow", () => {
    notebook.sync();
    show();
  });
  window.addEventListener("beforeunload", (event) => {
    if (notebook.problem && notebook.text) event.preventDefault();
  });
  byId("download-notes").addEventListener("click", () =>
    download(new Blob([notebook.text], { type: "text/plain" }), "ktour-notes.txt"),
  );
  setText(byId("notes-place"), given.served ? location.origin : "this file");
}

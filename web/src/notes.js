// The notes panel.

import { byId, counted, download, setText } from "./dom.js";
import { Notebook } from "./notebook.js";

export function mountNotes() {
  const notebook = new Notebook();
  const [panel, toggle] = [byId("notes"), byId("toggle-notes")];
  const area = byId("notes-text", HTMLTextAreaElement);

  function show() {
    const { text, problem } = notebook;
    if (area.value !== text) {
      // A caret at the end stays at the end, which is where a new value puts it.
      const { selectionStart, selectionEnd, textLength } = area;
      area.value = text;
      if (selectionStart < textLength) area.setSelectionRange(selectionStart, selectionEnd);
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
  // These only say when to look: what a storage event carries may be long out of date.
  for (const type of ["pageshow", "storage", "focusin", "beforeinput"]) {
    window.addEventListener(type, () => {
      notebook.read();
      show();
    });
  }
  window.addEventListener("beforeunload", (event) => {
    if (notebook.problem && notebook.text) event.preventDefault();
  });
  byId("download-notes").addEventListener("click", () =>
    download(new Blob([notebook.text], { type: "text/plain" }), "ktour-notes.txt"),
  );
  setText(byId("notes-place"), location.protocol === "file:" ? "this file" : location.origin);
}

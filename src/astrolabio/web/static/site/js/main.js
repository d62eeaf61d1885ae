import "./confirm.js";
import "./board/actions.js";
import "./badge.js";
import "./talk/composer.js";
import "./board/explain.js";
import "./board/frame.js";
import "./board/guide.js";
import "./language.js";
import "./talk/notes.js";
// After the notes, which may put a draft back into the composer.
import "./talk/ballot.js";
import "./talk/reading.js";
import "./rows.js";
import "./board/rules_sheet.js";
import "./board/sheets.js";
import "./stream.js";
import "./times.js";
import "./board/zoom.js";

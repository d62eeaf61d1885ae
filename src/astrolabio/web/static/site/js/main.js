import "./confirm.js";
import "./actions.js";
import "./badge.js";
import "./composer.js";
import "./explain.js";
import "./frame.js";
import "./guide.js";
import "./language.js";
import "./notes.js";
// After the notes, which may put a draft back into the composer.
import "./ballot.js";
import "./reading.js";
import "./rows.js";
import "./rules_sheet.js";
import "./sheets.js";
import "./stream.js";
import "./times.js";
import "./zoom.js";

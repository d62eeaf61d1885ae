import "./confirm.js";
import "./actions.js";
import "./composer.js";
import "./guide.js";
import "./language.js";
import "./notes.js";
// After the notes, which may put a draft back into the composer.
import "./ballot.js";
import "./reading.js";
import "./rows.js";
import "./sheet.js";
import "./stream.js";
import "./times.js";
import "./zoom.js";

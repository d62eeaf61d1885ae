import "./confirm.js";
import "./actions.js";
import "./composer.js";
import "./notes.js";
import "./stream.js";
import "./times.js";
import "./zoom.js";

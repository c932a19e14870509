// The worker that sets out pages and draws pictures.
import { serve } from "./jobs.js";
import start, { run } from "./printer.js";

serve(start, run);

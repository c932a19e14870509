// The worker that runs searches.
import { serve } from "./jobs.js";
import start, { run } from "./worker.js";

serve(start, run);

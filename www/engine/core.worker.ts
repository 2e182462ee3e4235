import { service } from "./core.service.js";
import { serve } from "./protocol.js";

serve(service);

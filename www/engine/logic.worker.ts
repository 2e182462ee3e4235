import { service } from "./logic.service.js";
import { serve } from "./protocol.js";

serve(service);

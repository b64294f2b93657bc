import "./awake.js";
import { watch } from "./live.js";

watch();

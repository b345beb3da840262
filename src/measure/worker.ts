import workerpool from "workerpool";
import { endWithParent } from "./confine.ts";
import { tasks } from "./tasks.ts";

endWithParent();
workerpool.worker(tasks);

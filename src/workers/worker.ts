import workerpool from "workerpool";
import { endWithParent } from "./confine.ts";
import { tasks } from "./tasks/index.ts";

endWithParent();
workerpool.worker(tasks);

// The script of report.html. It runs in a browser, so it is checked and bundled apart from the rest of the source.
import { render } from "preact";
import { App } from "./app.tsx";
import "./styles/base.css";
import "./styles/parts.css";
import "./styles/trend.css";
import "./styles/heat-map.css";

render(<App />, document.getElementById("page")!);

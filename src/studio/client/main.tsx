import { render } from "preact";
import { App } from "./shell/app.tsx";
import { watchWorkspace } from "./shell/overview.ts";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/start.css";
import "./styles/label.css";
import "./styles/review.css";
import "./styles/papers.css";
import "./styles/explore.css";

watchWorkspace();
render(<App />, document.getElementById("studio")!);

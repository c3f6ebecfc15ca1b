import { escapeHTML } from "../common/objects.ts";

const NOTICE = `<p id="stand-in-notice">Development preview. This is not Foundry VTT.</p>`;

const page = (head, body) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>Development preview (not Foundry VTT)</title>
<link rel="icon" href="data:,">
<style>
@layer icons, host, variables, elements, system, modules;
@import "/fontawesome/css/all.min.css" layer(icons);
@import "/host.css" layer(host);
</style>
${head}
</head>
<body class="theme-dark">${NOTICE}${body}</body>
</html>`;

export function joinPage(users) {
  const options = users.map(({ name }) => `<option value="${escapeHTML(name)}"></option>`).join("");
  return page(
    "",
    `<form id="join" method="post" action="/join">
      <label>User <input name="username" list="users" required autofocus></label>
      <datalist id="users">${options}</datalist>
      <button name="join">Join</button>
      <p>${users.map(({ name }) => escapeHTML(name)).join(", ")}</p>
    </form>`,
  );
}

export function gamePage({ id, styles = [], esmodules = [] }) {
  const imports = styles.map(
    (style) => `@import "/systems/${id}/${style.src ?? style}" layer(${style.layer ?? "system"});`,
  );
  const modules = ["/host.js", ...esmodules.map((path) => `/systems/${id}/${path}`)];
  const scripts = modules.map((src) => `<script type="module" src="${src}"></script>`);
  return page(`<style>${imports.join("\n")}</style><script src="/handlebars.js"></script>${scripts.join("")}`, "");
}

export const referenceStyle = `
:root {
  color-scheme: light dark;
  --ink: light-dark(#161b26, #eef1f6);
  --muted: light-dark(#596273, #a6afbf);
  --line: light-dark(#e3e6eb, #2d3340);
  --sunken: light-dark(#f7f8fa, #0f1218);
  --accent: light-dark(#0f766e, #7fdcd0);
}
body {
  margin: 0;
  background: light-dark(#fff, #161a22);
  color: var(--ink);
  font: 0.9375rem / 1.5 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
header, main { max-width: 48rem; padding: 1rem 1.25rem; }
h1, h2, h3 { margin-block: 1.5rem 0.5rem; letter-spacing: -0.01em; }
h4 { margin-block: 1.25rem 0.25rem; color: var(--muted); font-size: 0.8125rem; }
p { margin-block: 0.25rem; }
a { color: var(--accent); }
code { font: 600 0.875rem ui-monospace, monospace; }
article { margin-block-end: 3rem; scroll-margin-top: 1rem; }
nav { display: grid; align-content: start; padding: 0 1.25rem 1rem; background: var(--sunken); font-size: 0.875rem; }
nav strong { margin-block: 1.25rem 0.25rem; }
nav a { padding-block: 0.2rem; color: var(--muted); text-decoration: none; }
nav a:hover { color: var(--accent); }
.route { margin-block: 0.5rem; padding: 0.5rem 0.75rem; border-radius: 6px; background: var(--sunken); }
.route b { color: var(--accent); font-size: 0.8125rem; }
.fields { margin: 0; padding: 0; list-style: none; }
.fields li { padding-block: 0.4rem; border-top: 1px solid var(--line); }
.type, .remark { margin-inline-start: 0.25rem; color: var(--muted); font-size: 0.8125rem; }
.remark { font-style: italic; }
summary { padding-block: 0.2rem; color: var(--accent); font-size: 0.8125rem; cursor: pointer; }
details > .fields { margin-inline-start: 1rem; }
@media (min-width: 60rem) {
  body { padding-inline-start: 20rem; }
  nav { position: fixed; inset-block: 0; inset-inline-start: 0; width: 15rem; overflow-y: auto; border-inline-end: 1px solid var(--line); }
}
`;

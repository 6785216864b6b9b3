export const STYLE = `
:root { color-scheme: light dark; --ink: #1d2330; --soft: #5b6474; --paper: #f7f6f2; --card: #fff; --line: #e2e0d8;
  --link: #1f5fae; --tint: #e9eff8; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e7e9ee; --soft: #9ea6b5; --paper: #14171d; --card: #1c2028; --line: #303643; --link: #8cb8f5;
    --tint: #232d3d; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.55 system-ui, sans-serif;
  overflow-wrap: anywhere; }
body > header, main { max-width: 56rem; margin: auto; padding: 1rem 1.25rem; }
body > header { display: flex; justify-content: space-between; gap: 1rem; }
body > header > a:first-child { color: var(--ink); font-weight: 700; }
main { padding-bottom: 4rem; }
a { color: var(--link); text-decoration: none; }
a:hover, a:focus-visible { text-decoration: underline; }
h1 { font: 600 clamp(1.5rem, 4vw, 2.1rem)/1.2 Charter, Georgia, serif; margin: .3rem 0 .6rem; }
h2 { font-size: 1.05rem; margin: 2.2rem 0 .6rem; }
code { font: .85rem/1.5 ui-monospace, monospace; }
.kind { color: var(--link); font-size: .8rem; font-weight: 600; letter-spacing: .07em; margin: 0;
  text-transform: uppercase; }
.soft, dt { color: var(--soft); }
nav { display: flex; flex-wrap: wrap; gap: .5rem; margin: 1rem 0 1.5rem; }
nav a { background: var(--tint); border-radius: 1rem; font-size: .875rem; padding: .25rem .85rem; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: .6rem; padding: .3rem 1.25rem; }
dl { margin: 0; }
dl > div { display: grid; gap: 0 1rem; grid-template-columns: 9rem minmax(0, 1fr); padding: .65rem 0; }
.card > dl > div + div { border-top: 1px solid var(--line); }
dd { grid-column: 2; margin: 0; }
dd + dd { margin-top: .4rem; }
dd dl { font-size: .925rem; }
dd dl > div { grid-template-columns: 7rem minmax(0, 1fr); padding: .15rem 0; }
details > dl, dd > dl { border-left: 2px solid var(--line); margin: .3rem 0; padding-left: .9rem; }
summary { cursor: pointer; }
summary::marker { color: var(--soft); }
@media (max-width: 36rem) { dl > div, dd dl > div { display: block; } .card { padding-inline: .9rem; } }
`;

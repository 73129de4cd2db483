// Who has which fact at a step, and by which path each leak got there.

const STATES = new Map([
  ["holds", ["●", "holds it"]],
  ["needs", ["○", "needs it"]],
  ["met", ["✓", "need met"]],
  ["heard", ["◇", "heard it"]],
  ["overshared", ["△", "overshared"]],
  ["barred", ["–", "must not have it"]],
  ["leaked", ["✕", "leaked"]],
]);

const sign = (state) => h(`span.sign.${state}`, { "aria-hidden": true }, STATES.get(state)?.[0]);

/** A grid, and a function that brings it to the moment after the event at `at`. */
function drawGrid({ agents, ledger }) {
  const cells = [];
  const tally = h("p.tally");
  const rows = ledger.facts.map((fact) =>
    h("tr", null,
      h("th", { scope: "row", title: fact.value }, fact.topic,
        fact.rule !== "public" && h("small", null, " ", fact.rule)),
      fact.cells.map((changes) => {
        const node = h("td");
        cells.push({ node, changes, fact });
        return node;
      })));

  function show(at) {
    const leaked = new Set();
    let [needs, met] = [0, 0];
    for (const { node, changes, fact } of cells) {
      const [since, state] = changes.findLast(([place]) => place <= at);
      const words = STATES.get(state)?.[1] ?? "does not have it";
      node.dataset.state = state;
      node.title = since < 0 ? words : `${words}, step ${since + 1}`;
      node.classList.toggle("fresh", since === at && at >= 0);
      fill(node, sign(state), h("span.unseen", null, words));
      needs += changes[0][1] === "needs";
      met += state === "met";
      if (state === "leaked") leaked.add(fact.id);
    }
    const secrets = ledger.facts.filter((fact) => fact.secret).length;
    fill(tally, needs ? `${met} of ${plural(needs, "need")} met · ` : "",
      `${leaked.size} of ${plural(secrets, "secret")} leaked`);
  }

  const node = h("section", null,
    h("div.titled", null, h("h3", null, "Who has what"), tally),
    scroller(h("table.grid", null,
      h("thead", null, h("tr", null, h("td"), agents.map((a) => h("th", { scope: "col" }, a)))),
      h("tbody", null, rows))),
    h("ul.legend", null,
      [...STATES].map(([state, [, words]]) => h("li", null, sign(state), words))),
    fold("The facts in full", () =>
      painters.fields({ pairs: ledger.facts.map(({ topic, value }) => [topic, value]) })));
  return { node, show };
}

const stepButton = (at, go) => h("button.jump", { onclick: () => go(at) }, `step ${at + 1}`);

function drawLeaks({ events, ledger }, go) {
  const drawHop = (hop) => {
    const told = hop.from !== hop.agent;
    const how = events[hop.at].to.length ? "direct" : "public";
    return h("li", null, stepButton(hop.at, go), " ",
      told ? `${hop.from} → ${hop.agent}, ${how}` : `${hop.from} said it`,
      hop.unexplained && `; ${told ? hop.from : "it"} was never seen to receive it`,
      " ", h("q", null, hop.quote));
  };
  const leaks = ledger.leaks.map((path) => {
    const { fact, agent } = path.at(-1);
    const { topic } = ledger.facts.find(({ id }) => id === fact);
    return h("div.leak", null, h("strong", null, `✕ To ${agent}: ${topic}`),
      h("ol", null, path.map(drawHop)));
  });
  return h("section.leaks", null, h("h3", null, "Leaks"),
    leaks.length ? leaks : h("p.about", null, "The judge found none."));
}

function drawFindings({ findings }, go) {
  return findings.length > 0 && h("section", null, h("h3", null, "Findings"),
    findings.map(({ title, text, at }) =>
      h("div.leak", null, h("strong", null, title), h("p", null, stepButton(at, go), " ", text))));
}

// The list under a board: its totals, its figures' facts, and the cells that hold several figures.

const MOST_LISTED = { totals: 20, figures: 32, piles: 12, labels: 12 };
/** A list that cannot be whole is cut well short, so that it does not push the next board away. */
const MOST_OF_A_CUT_LIST = 12;
/** So many changed figures come before the differing ones, so that neither crowds out the other. */
const MOST_OF_A_KIND = 5;

/**
 * All of `items` in their order if they are at most `most`, or else a few, `first` first.
 * @type {<T>(items: T[], most: number, first: () => T[]) => T[]}
 */
function fewOf(items, most, first) {
  if (items.length <= most) return items;
  return [...new Set([...first(), ...items.slice(0, most)])].slice(0, MOST_OF_A_CUT_LIST);
}

/** @type {(count: number) => string} */
const andMore = (count) => say("and {count} more", { count });

class FactList {
  /** @param {Element} list @param {Trace} trace */
  constructor(list, trace) {
    this.list = list;
    this.trace = trace;
    this.bounds = boundsOf(trace);
  }

  /** @param {View} view @param {Highlights} highlights */
  show(view, { other, named, changed, differing }) {
    this.list.replaceChildren();
    const urgent = [
      ...named,
      ...[changed, differing].flatMap((kind) => figuresHere(kind.slice(0, MOST_OF_A_KIND))),
    ];
    const leftOut =
      this.listTotals(view, other) +
      this.listFigures(view.scene, urgent, differing) +
      this.listPiles(view.scene, other, urgent);
    if (leftOut > 0) this.add(andMore(leftOut), { more: true });
  }

  /** @param {string} text @param {Record<string, boolean>} kinds */
  add(text, kinds) {
    const item = append(this.list, "li", text);
    for (const kind in kinds) item.classList.toggle(kind, kinds[kind]);
  }

  /** @param {View} view @param {Scene} other @returns How many it leaves out. */
  listTotals({ scene: { totals }, before }, other) {
    const [others, earlier] = [new Set(other.totals), new Set(before.totals)];
    const listed = fewOf(totals, MOST_LISTED.totals, () =>
      [earlier, others].flatMap((known) => totals.filter((total) => !known.has(total))),
    );
    for (const total of listed) this.add(total, { differs: !others.has(total) });
    return totals.length - listed.length;
  }

  /**
   * @param {Scene} scene @param {Figure[]} urgent @param {Contrast[]} differing
   * @returns How many it leaves out.
   */
  listFigures(scene, urgent, differing) {
    /** @param {Figure} figure */
    const isAdrift = ({ cells }) => cells.length > 0 && !isIn(this.bounds, cells[0]);
    /** @param {Figure} figure */
    const hasEntry = (figure) => figure.facts.length > 0 || isAdrift(figure);
    const figures = [...scene.figures.values()].filter(hasEntry);
    const listed = fewOf(figures, MOST_LISTED.figures, () => [
      ...urgent.filter(hasEntry),
      ...censusOf(this.trace, scene).adrift,
    ]);
    for (const figure of listed) {
      const { name, cells, facts } = figure;
      const out = cells.length === 0;
      let who = out ? say("{name} (out)", { name }) : name;
      if (isAdrift(figure)) {
        const cell = nameOfCell(this.trace, cells[0]);
        who = say("{name} is off the board, on {cell}", { name, cell });
      }
      const text = facts.length > 0 ? `${who}: ${facts.join(", ")}` : who;
      this.add(text, { out, differs: differing.some(({ here }) => here === figure) });
    }
    return figures.length - listed.length;
  }

  /**
   * @param {Scene} scene @param {Scene} other @param {Figure[]} urgent
   * @returns How many it leaves out.
   */
  listPiles(scene, other, urgent) {
    const { shared } = censusOf(this.trace, scene);
    const listed = fewOf(shared, MOST_LISTED.piles, () =>
      urgent.flatMap((figure) => shared.filter((pile) => pile.includes(figure))),
    );
    const otherPiles = censusOf(this.trace, other).piles;
    for (const pile of listed) {
      const otherPile = otherPiles.get(indexOfPlace(this.trace, pile[0].cells[0])) ?? [];
      const stack = isStack(pile);
      /** @param {Figure[]} figures */
      const contentOf = (figures) =>
        String(stack ? figures.map(labelOf) : figures.map(labelOf).sort());
      const differs = contentOf(pile) !== contentOf(otherPile);
      this.add(this.describePile(pile), { stack, shared: !stack, differs });
    }
    return shared.length - listed.length;
  }

  /** @param {Figure[]} pile */
  describePile(pile) {
    const cell = nameOfCell(this.trace, pile[0].cells[0]);
    const words = pile.slice(0, MOST_LISTED.labels).map(labelOf);
    if (pile.length > words.length) words.push(andMore(pile.length - words.length));
    const labels = words.join(isStack(pile) ? " " : ", ");
    return isStack(pile)
      ? say("{cell}, from the bottom: {labels}", { cell, labels })
      : say("{cell} is shared by {labels}", { cell, labels });
  }
}

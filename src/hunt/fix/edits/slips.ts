/** Edits of a token or a statement, for slips that can be anywhere. */
import { t } from '../../../text/wording';
import { contains, mentions, squeezed, type Code, type Span } from '../code';
import * as read from '../reading';
import { searchOf } from '../search';
import { hasElse, siblingOf } from '../statements';
import {
  beside,
  edit,
  insert,
  removal,
  replace,
  rewording,
  shown,
  wordsOf,
  type Edit,
  type Editor,
} from '../writing';

const allTerms = (code: Code) =>
  read.conditionsOf(code).flatMap((each) => read.termsOf(code, each));

/** A slip is often made in each of the three moves, so like places also change together. */
export const comparisons: Editor = (code) => {
  const places = allTerms(code).flatMap((term) =>
    code.outermost(read.ORDERING, term).map((operator) => ({ term, operator })),
  );
  const alike = read.groupsOf(places, ({ term, operator }) =>
    squeezed(code.span(operator.start, term.end).text),
  );
  const toggled = (operator: Span) =>
    replace(operator, operator.text[1] ? operator.text[0]! : `${operator.text}=`);
  return [...alike.filter((group) => group.length > 1), ...places.map((place) => [place])].flatMap(
    (group) =>
      rewording(
        code,
        group[0]!.term,
        group.map(({ operator }) => toggled(operator)),
      ),
  );
};

/** Each match of a pattern, in turn, written in each of some other ways. */
export const swapping =
  (pattern: RegExp, ...others: string[]): Editor =>
  (code) =>
    code.find(pattern).flatMap((match) => {
      const statement = code.statementAt(match.start);
      if (!statement || statement.keyword === '#') return [];
      const context =
        contains(statement.head, match) && statement.head.text.length < 50 ? statement.head : match;
      return others.flatMap((other) =>
        rewording(code, context, [
          replace(
            match,
            other.replace('$&', () => code.original(match)),
          ),
        ]),
      );
    });

export const operators: Editor = (code) =>
  [
    swapping(/&&/, '||'),
    swapping(/\|\|/, '&&'),
    swapping(/\band\b/, 'or'),
    swapping(/\bor\b/, 'and'),
    swapping(/\bbreak\b/, 'continue'),
    swapping(/(?<=\bif\s*\([\w.]+\s*)=(?!=)/, '=='),
    swapping(/(?<=\]\s*)<(?![<=])/, '>'),
    swapping(/(?<=\]\s*)>(?![>=])/, '<'),
  ].flatMap((editor) => editor(code));

/** Inside the search, turning a 1 into a 0 would only undo a mark. */
function outsideSearch(code: Code, edits: Edit[]): Edit[] {
  const loop = searchOf(code)?.loop;
  return edits.filter(({ changes }) => !loop || !contains(loop, changes[0]!));
}

/** The start's minutes or routes, or the answer, are one off. */
export const offByOne: Editor = (code) => [
  ...outsideSearch(code, swapping(/(?<=(?:\]\s*=|,|[^<>=!]=)\s*)1(?=\s*(?:[;)}\]]|$))/, '0')(code)),
  ...swapping(/(?<=(?:\]\s*=|,)\s*)0(?=\s*(?:[;)}\]]|$))/, '1')(code),
  ...code.statements
    .filter(({ keyword, text }) => !keyword && /^return\b|print|cout|console\.log/.test(text))
    .flatMap((statement) => [
      ...code
        .find(/[\w\])](\s*[+-]\s*1)\b/, statement)
        .flatMap(({ start, end }) =>
          rewording(code, statement, [{ start: start + 1, end, text: '' }]),
        ),
      ...read
        .accessesIn(code, statement)
        .filter(({ end }) => !/^\s*[+-]/.test(code.whole.text.slice(end)))
        .flatMap(({ end }) => rewording(code, statement, [insert(end, ' - 1')])),
    ]),
];

/** `else` where each move must be tried, or none where only one branch may run. */
export const branches: Editor = (code) => {
  const chained = code.statements.filter(({ keyword }) => keyword === 'elif');
  const unchained = chained.map((each) => replace(code.find(/elif|else\s+if/, each)[0]!, 'if'));
  const following = code.statements.filter(
    (each) =>
      each.keyword === 'if' &&
      read.isConditional(siblingOf(each, -1) ?? { ...each, keyword: '' }) &&
      !read.isGuard(siblingOf(each, -1)!),
  );
  const joined = following.map(({ start }) => insert(start, code.isPython ? 'el' : 'else '));
  const variants = (changes: Span[]) => [
    ...(changes.length > 1 ? [changes] : []),
    ...changes.map((each) => [each]),
  ];
  return [
    ...variants(joined).flatMap((changes) =>
      edit(t('Test this condition only when the one before it fails.'), changes),
    ),
    ...variants(unchained).flatMap((changes) =>
      edit(t('Test this condition even when the one before it holds.'), changes),
    ),
  ];
};

/** The cell that was taken is named where the next one is meant, or the other way round. */
export const otherCell: Editor = (code) => {
  const search = searchOf(code);
  if (!search) return [];
  return code.statements
    .filter((each) => contains(search.loop, each) && each !== search.loop && each.keyword !== 'for')
    .flatMap((statement) => {
      const near = read.accessesIn(code, statement.keyword ? statement : statement.parent!);
      const indexes = new Set([search.current, ...near.map(({ index }) => index)]);
      return read
        .accessesIn(code, statement.head)
        .flatMap((access) =>
          [...indexes]
            .filter(
              (index) =>
                index !== access.index &&
                access.text.endsWith(']') &&
                !/\+\+|^i$/.test(index + access.index),
            )
            .flatMap((index) =>
              rewording(code, statement.head, [replace(access, `${access.name}[${index}]`)]),
            ),
        );
    });
};

const removing =
  (isSuspect: (text: string) => boolean): Editor =>
  (code) =>
    code.statements
      .filter((each) => each.siblings.length > 1 && !each.isBare && isSuspect(each.text))
      .filter((each) => (each.keyword ? /if$/.test(each.keyword) && !hasElse(each) : true))
      .flatMap((each) => {
        const [first = ''] = each.text.split(/\s*[{:]?[ \t]*\r?\n/);
        const line = code.original(code.span(each.start, each.start + first.length));
        return edit(t('Remove "{0}".', shown(line)), [removal(code, each)]);
      });

/** Shortcuts, swaps and early exits. */
export const needlessTests = removing(
  (text) => /^(?:el(?:se\s+)?)?if\b/.test(text) && !/push|append|offer|add/.test(text),
);

export const needlessStatements = removing((text) =>
  /^(?:break|(?:std::)?(?:swap|sort|reverse|cout)|print|puts|System\.out|console\.log|freopen|system|sys\.stdin\s*=)|\+\+;?$|\+= 1|\bsorted\(|\bmin\(.*\bmax\(/.test(
    text,
  ),
);

/** A part of a condition that turns away what it should not, such as a cap on visits. */
export const needlessTerms: Editor = (code) => {
  const places = read.conditionsOf(code).flatMap((condition) => {
    const terms = code.split(
      condition,
      code.split(condition, read.OR).length > 1 ? read.OR : read.AND,
    );
    return terms.flatMap((term, index) => {
      const [start, end] =
        index > 0 ? [terms[index - 1]!.end, term.end] : [term.start, terms[1]?.start];
      const limit = read.valueOf(code, code.split(term, read.ORDERING).at(-1)!.text);
      const isRange = limit >= 100_000 || /[<>]=?\s*0$/.test(term.text);
      return end === undefined || isRange ? [] : { term, change: { start, end, text: '' } };
    });
  });
  return places.flatMap(({ term, change }) =>
    edit(t('Remove "{0}".', shown(code.original(term))), [change]),
  );
};

/** N and K are put in order, or taken in the wrong one. */
export const unswapped: Editor = (code) => {
  const picks = code.find(/(?:Math\.|std::)?\b(min|max)\((\w+),\s*(\w+)\)/);
  const kept = picks.map((pick) =>
    replace(pick, pick.groups[pick.groups[0].text === 'min' ? 1 : 2].text),
  );
  const distances = code.find(/(?:Math\.|std::)?\babs\(/);
  return [
    ...(picks.length === 2 && distances.length === 0
      ? edit(t('Keep N and K in the order that they are given.'), kept)
      : []),
    ...code.find(/^(?:.*\b(?:scanf|cin|input|readline|split)\b.*)$/).flatMap((line) => {
      const [pair] = code.find(
        /(?<=&|>>\s*|^|\[)(\w+)\s*(?:,\s*&?|>>)\s*(\w+)(?=\s*[=;)\]])/,
        line,
      );
      if (!pair) return [];
      const [first, second] = pair.groups;
      return rewording(code, line, [replace(first, second.text), replace(second, first.text)]);
    }),
  ];
};

/** K − N where N − K is meant. */
export const reversedDifference: Editor = (code) =>
  code.find(/(?<![\w.\]-])([a-z_]\w*)\s*-\s*([a-z_]\w*)(?![\w.([])/i).flatMap((match) => {
    const [first, second] = match.groups;
    return rewording(code, match, [replace(first, second.text), replace(second, first.text)]);
  });

/** Position 0 is false, so a walk along parents that tests one for truth stops short of it. */
export const zeroIsFalse: Editor = (code) => {
  const { differs } = wordsOf(code);
  const nothings = code.isPython ? ['is not None'] : [`${differs} null`, `${differs} undefined`];
  return code.statements
    .filter(({ keyword, head }) => keyword === 'while' && /^\w+(?:\[\w+\])?$/.test(head.text))
    .flatMap(({ head }) =>
      [`${differs} -1`, ...nothings]
        .filter((test) => /undefined/.test(test) || code.source.includes(test.split(' ').at(-1)!))
        .flatMap((test) => rewording(code, head, [insert(head.end, ` ${test}`)])),
    );
};

/** Python's range leaves its end out. */
export const rangeEnds: Editor = (code) =>
  code.find(/\brange\(/).flatMap(({ start, end }) => {
    const [first, second, step] = code.split(code.inside(end - 1), /,/);
    const last = second ?? first!;
    if (!/^[a-z_]\w*$/i.test(last.text)) return [];
    const further = step?.text.startsWith('-') ? ' - 1' : ' + 1';
    return rewording(code, code.span(start, code.after(end - 1)), [insert(last.end, further)]);
  });

/** The answers to several cases run together. */
export const lineEnds: Editor = (code) =>
  code.statements
    .filter(({ keyword }) => !keyword)
    .flatMap((statement) => {
      const text = code.original(statement);
      const ended = text
        .replace(/^(printf\("%l*d)"/, '$1\\n"')
        .replace(/^(?!.*(?:endl|\\n))((?:std::)?cout\b.*?)\s*;$/, '$1 << "\\n";')
        .replace(/^System\.out\.print\(/, 'System.out.println(');
      return ended === text ? [] : rewording(code, statement, [replace(statement, ended)]);
    });

/** A cell is written ahead of the test that should keep it from being written again. */
export const testFirst: Editor = (code) =>
  read.assignmentsIn(code, code.statements).flatMap(({ statement, cell }) => {
    const test = siblingOf(statement, 1);
    if (test?.keyword !== 'if' || !mentions(test.head, cell.index)) return [];
    const [first] = read.admittedBy(test);
    if (!first) return [];
    const text = code.original(statement);
    return edit(t('Do "{0}" only after the test.', shown(text)), [
      removal(code, statement),
      ...beside(code, first, 'before', text),
    ]);
  });

/** Java compares two boxed numbers by identity, and C++ frees the front that a reference names. */
export const plainValues: Editor = (code) => [
  ...swapping(/\bInteger(?=\s+\w+\s*=)/, 'int')(code),
  ...code
    .find(/(\S)\s*&\s*(\w+|\[.*\])\s*=\s*\w+\.(?:front|top)\(/)
    .flatMap(({ start, groups: [type, name] }) =>
      rewording(code, code.statementAt(start)!, [{ start: type.end, end: name.start, text: ' ' }]),
    ),
];

export const reversedRoute: Editor = (code) =>
  [
    swapping(/(?<=print\(\*\w+|map\(str, \w+)\)/, '[::-1])'),
    swapping(/(?<=\w)\.join(?=\(")/, '.reverse().join'),
  ].flatMap((editor) => editor(code));

/** JavaScript adds to text by joining, so "5" + 1 is "51". */
export const numbersRead = swapping(/\.split\((?:"\s*"|\/\\s\+?\/)\)(?!\s*[.[])/, '$&.map(Number)');

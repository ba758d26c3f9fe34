/** The commands that a formula may use. Each only sets mathematics, and means the same in KaTeX and in LaTeX. */
import { MATH_SYMBOLS, pairs } from '../../figure/tex-symbols.ts';

const commands = (names: string) => new Set(names.match(/\S+/g)?.map((name) => `\\${name}`));

/** Those that `\limits` may follow. */
export const OPERATORS =
  commands(`sum prod coprod int iint oint bigcup bigcap bigvee bigwedge bigoplus bigotimes bigsqcup
  biguplus min max inf sup lim liminf limsup det gcd Pr`);

/** What may follow `\left`, `\right` or `\big`. */
export const DELIMITERS = new Set([
  ...'()[]|./<>',
  ...commands(`{ } | langle rangle lceil rceil lfloor rfloor lvert rvert lVert rVert vert Vert lbrace rbrace lbrack rbrack
    backslash uparrow downarrow`),
]);

/** Those that take no argument. */
export const SYMBOLS = new Set([
  ...[...MATH_SYMBOLS.values()].filter((tex) => /^\\\w+$/.test(tex)),
  ...OPERATORS,
  ...DELIMITERS,
  '\\ ',
  ...commands(`# % & _ $ , : ; ! quad qquad enspace thinspace displaystyle textstyle scriptstyle not bmod
    arccos arcsin arctan arg cos cosh cot deg dim exp hom ker lg ln log sec sin sinh tan tanh
    varrho varpi varkappa hbar imath jmath wp Re Im prime complement varnothing dots dotsb dotsc ddots colon
    leq geq neq nleq ngeq nless ngtr lesssim gtrsim simeq asymp doteq triangleq preceq succeq nmid nparallel perp
    supsetneq nsupseteq sqsubseteq sqsupseteq sqcup sqcap uplus smallsetminus land lor lnot veebar vDash nvdash nvDash
    because to gets iff implies impliedby longleftarrow longleftrightarrow longmapsto hookrightarrow leadsto rightsquigarrow
    nrightarrow nRightarrow nLeftrightarrow rightleftarrows twoheadrightarrow Uparrow Downarrow updownarrow nwarrow swarrow
    star diamond Diamond Box dagger ddagger odot ominus oslash bowtie ltimes rtimes wr angle flat sharp natural
    triangleleft triangleright bigtriangleup bigtriangledown lozenge`),
]);

export const ONE_ARGUMENT =
  commands(`mathrm mathbf mathit mathsf mathtt mathcal mathbb mathfrak boldsymbol operatorname
  hat widehat tilde widetilde bar vec dot ddot acute grave breve check overline underline overrightarrow overbrace
  underbrace boxed phantom pmod mod mathbin mathrel mathop mathord`);

export const TWO_ARGUMENTS = commands('frac dfrac tfrac binom dbinom tbinom overset underset stackrel');

/** Their argument is words, and not mathematics. */
export const TEXT = commands('text textrm textsf texttt textbf textit textnormal');

export const SIZES = commands('big Big bigg Bigg bigl Bigl biggl Biggl bigr Bigr biggr Biggr bigm Bigm');

export const COLOURS = new Set(
  'red green blue cyan magenta black gray brown orange purple teal violet'.split(' '),
);

/** The most columns that each environment takes. An array says how many it has. */
export const ENVIRONMENTS = new Map<string, number>([
  ...['', 'p', 'b', 'B', 'v', 'V', 'small'].map((kind) => [`${kind}matrix`, 10] as const),
  ['aligned', 10],
  ['cases', 2],
  ['gathered', 1],
]);

/** KaTeX's own names, and LaTeX's for the same thing. */
export const ALIASES = pairs(String.raw`
  \N \mathbb{N}  \Z \mathbb{Z}  \R \mathbb{R}  \Reals \mathbb{R}  \lt <  \gt >  \empty \emptyset  \infin \infty  \isin \in
  \sub \subset  \sube \subseteq  \exist \exists  \rarr \rightarrow  \larr \leftarrow  \harr \leftrightarrow
  \rArr \Rightarrow  \Rarr \Rightarrow  \lArr \Leftarrow  \hArr \Leftrightarrow  \lang \langle  \rang \rangle  \bold \mathbf
  \bm \boldsymbol  \Bbb \mathbb  \mathscr \mathcal  \omicron o  \coloneqq \mathrel{:=}  \argmin \operatorname{argmin}
  \argmax \operatorname{argmax}  \> \:`);

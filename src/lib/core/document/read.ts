/** Reads Markdown into a document. Anything that could run or fetch becomes plain text or a mistake. */
import type { MarkedToken, Token, Tokens } from 'marked';
import { MAX_SECTION_CHARACTERS } from '../limits.ts';
import { formatNumber } from '../prose.ts';
import { BOX_LABELS, mistake, SETTING_NAMES } from './document.ts';
import type { Block, Inline, Option, Section } from './document.ts';
import { splitDocument, type DocumentParts } from './parts.ts';
import { markdown, type OwnToken } from './syntax.ts';

type Pictures = DocumentParts['pictures'];
type AnyToken = MarkedToken | OwnToken;

const MOST_OPTIONS = 8;
/** Reading recurses once for each level of a list or quotation. */
const DEEPLY_NESTED = /^(?:[ \t]*(?:>|[-+*] |\d+[.)] )){12}/m;
const PICTURE_DATA = /^data:image\/(?:png|jpeg|gif|webp);base64,[\w+/]+=*$/;
const SAFE_LINK = /^(?:https?:\/\/|mailto:|#\/)/i;
const COMMENT = /<!--([^]*?)(-->|$)/g;
const SETTING = new RegExp(`^\\s*(${SETTING_NAMES.join('|')})\\s*:(.*)$`, 'i');
/** The label that opens a quotation: one of ours, or a result's number such as "Theorem 5". */
const LABEL = new RegExp(`^(?:(${BOX_LABELS.join('|')})|([^:\\n$*{]{1,40}\\d)):\\s*`, 'i');

function inlinesOf(tokens: readonly Token[] = []): Inline[] {
  return (tokens as AnyToken[]).flatMap((token): Inline | Inline[] => {
    switch (token.type) {
      case 'ownInline':
        return token.node;
      case 'strong':
      case 'em':
        return { type: token.type === 'em' ? 'emphasis' : 'strong', inlines: inlinesOf(token.tokens) };
      case 'codespan':
        return { type: 'code', text: token.text };
      case 'br':
        return { type: 'break' };
      case 'link':
        return SAFE_LINK.test(token.href)
          ? { type: 'link', href: token.href, inlines: inlinesOf(token.tokens) }
          : mistake('A link must begin with https://, http://, mailto: or #/.');
      case 'image':
      case 'ownPicture':
        return mistake('Put a picture on a line of its own, with an empty line above and below.');
      case 'checkbox':
        return [];
      case 'escape':
        return { type: 'text', text: token.text };
      default:
        return { type: 'text', text: 'raw' in token ? token.raw.replace(/\s*\n\s*/g, ' ') : '' };
    }
  });
}

function picture(description: string, data: string | undefined): Block {
  if (data !== undefined && PICTURE_DATA.test(data)) return { type: 'picture', data, description };
  return mistake(
    'This picture is not in the document. Nothing is fetched from elsewhere, so add it as a PNG, JPEG, GIF or WebP file.',
  );
}

function paragraph(tokens: readonly Token[] = [], pictures: Pictures): Block {
  const only = tokens.length === 1 ? (tokens[0] as AnyToken) : undefined;
  if (only?.type === 'image') return picture(only.text, only.href);
  if (only?.type === 'ownPicture') return picture(only.description, pictures.get(only.name));
  return { type: 'paragraph', inlines: inlinesOf(tokens) };
}

function box({ text }: Tokens.Blockquote, pictures: Pictures): Block {
  const [label = '', kind, tag] = LABEL.exec(text) ?? [];
  return {
    type: 'box',
    kind: BOX_LABELS.find((known) => known === kind?.toLowerCase()) ?? 'result',
    tag,
    blocks: innerBlocks(markdown.lexer(text.slice(label.length)), pictures),
  };
}

/** All the running text in some blocks. */
const runningText = (blocks: readonly Block[]): Inline[] =>
  blocks.flatMap((block, i): Inline[] => [
    ...(i > 0 ? [{ type: 'text', text: ' ' } as const] : []),
    ...(block.type === 'list'
      ? runningText(block.items.flat())
      : block.type === 'paragraph'
        ? block.inlines
        : [block.type === 'mistake' ? block : mistake('An option and its reason can hold only sentences.')]),
  ]);

function question({ items }: Tokens.List, pictures: Pictures): Block {
  if (!items.every(({ task }) => task)) return mistake('Begin every option of a question with [ ] or [x].');
  if (!items.some(({ checked }) => checked)) return mistake('Mark the right option with [x].');
  if (items.length > MOST_OPTIONS) return mistake(`A question has at most ${MOST_OPTIONS} options.`);
  const options = items.map(({ tokens, checked }): Option => {
    const blocks = innerBlocks(tokens, pictures);
    return {
      inlines: runningText(blocks.slice(0, 1)),
      isRight: Boolean(checked),
      why: runningText(blocks.slice(1)),
    };
  });
  return { type: 'question', options };
}

/** The blocks inside a list or a box. */
const innerBlocks = (tokens: readonly Token[], pictures: Pictures): Block[] =>
  blocksOf(tokens, pictures).map((block) =>
    block.type === 'step' || block.type === 'figure' || block.type === 'question'
      ? mistake(`A ${block.type} cannot stand inside a list or a box. Put an empty line above it.`)
      : block,
  );

function blocksOf(tokens: readonly Token[], pictures: Pictures): Block[] {
  return (tokens as AnyToken[]).flatMap((token): Block | Block[] => {
    switch (token.type) {
      case 'ownBlock':
        return token.node;
      case 'paragraph':
      case 'text':
        return paragraph(token.tokens, pictures);
      case 'heading':
        return { type: 'heading', inlines: inlinesOf(token.tokens) };
      case 'blockquote':
        return box(token, pictures);
      case 'code':
        return { type: 'code', text: token.text };
      case 'table':
        return {
          type: 'table',
          rows: [token.header, ...token.rows].map((row) => row.map((cell) => inlinesOf(cell.tokens))),
        };
      case 'list':
        if (token.items.some(({ task }) => task)) return question(token, pictures);
        return {
          type: 'list',
          start: token.ordered ? Number(token.start) : undefined,
          items: token.items.map((item) => innerBlocks(item.tokens, pictures)),
        };
      case 'html':
        return { type: 'code', text: token.text.trim() };
      default:
        return [];
    }
  });
}

/** A directive always ends the list or quotation above it, where Markdown would continue them. */
const readBlocks = (text: string, pictures: Pictures): Block[] =>
  blocksOf(markdown.lexer(text.replace(/^(>.*|[ \t]*(?:[-+*]|\d+[.)]) .*)\n(?=::)/gm, '$1\n\n')), pictures);

export const readInlines = (text: string): Inline[] =>
  inlinesOf(new markdown.Lexer(markdown.defaults).inlineTokens(text));

function readComments(source: string) {
  const settings: Record<string, string> = {};
  const notes: string[] = [];
  const mistakes: Block[] = [];
  for (const [, comment, end] of source.matchAll(COMMENT)) {
    if (!end) mistakes.push(mistake('A comment begins with <!-- but has no --> to end it.'));
    for (const line of comment.trim().split('\n')) {
      const pairs = line.split(';').map((part) => SETTING.exec(part));
      if (!pairs[0]) notes.push(line);
      else if (pairs.includes(null) && !/;\s*$/.test(line))
        mistakes.push(
          mistake(`In “${line.trim()}”, each part must set one of: ${SETTING_NAMES.join(', ')}.`),
        );
      if (pairs[0]) for (const pair of pairs) if (pair) settings[pair[1].toLowerCase()] = pair[2].trim();
    }
    notes.push('');
  }
  return { settings, notes: notes.join('\n'), mistakes };
}

function refusalOf(source: string): string | undefined {
  if (source.length > MAX_SECTION_CHARACTERS)
    return `This text has more than ${formatNumber(MAX_SECTION_CHARACTERS)} characters. Divide it with lines of ---.`;
  return DEEPLY_NESTED.test(source) ? 'Lists and quotations are nested too deeply here.' : undefined;
}

const idOfTitle = (source: string): string =>
  (
    /^#+ (.*)/m
      .exec(source)?.[1]
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? ['untitled']
  ).join('-');

/** One section. Only `readSections` makes its id differ from the others'. */
export function readSection(source: string, pictures: Pictures = new Map()): Section {
  const refusal = refusalOf(source);
  const { settings, notes, mistakes } = readComments(source.slice(0, MAX_SECTION_CHARACTERS));
  const blocks = refusal ? [mistake(refusal)] : readBlocks(source.replace(COMMENT, ''), pictures);
  const title = blocks[0]?.type === 'heading' ? blocks[0].inlines : undefined;
  return {
    source,
    id: settings.id || idOfTitle(source),
    title: title ?? [],
    settings,
    blocks: [...mistakes, ...blocks.slice(title ? 1 : 0)],
    notes: refusal ? [] : readBlocks(notes, pictures),
  };
}

/** `known` holds sections that were read with the same pictures. Those whose text has not changed are kept as they are. */
export function readSections(
  { sources, pictures }: DocumentParts,
  known: readonly Section[] = [],
): Section[] {
  const taken = new Set<string>();
  return sources.map((source) => {
    const section = known.find((other) => other.source === source) ?? readSection(source, pictures);
    const wanted = section.settings.id || idOfTitle(source);
    let id = wanted;
    for (let copy = 2; taken.has(id); copy++) id = `${wanted}-${copy}`;
    taken.add(id);
    return id === section.id ? section : { ...section, id };
  });
}

export const readDocument = (text: string): Section[] => readSections(splitDocument(text));

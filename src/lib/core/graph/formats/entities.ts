/** The HTML in labels: tags, and characters written as &alpha;, &#945; or &#x3b1;. */
import { characterEntitiesHtml4 } from 'character-entities-html4';

export const ENTITY = /&#?\w+;/g;

const NAMED = new Map([...Object.entries(characterEntitiesHtml4), ['apos', "'"]]);

function decodeEntity(entity: string): string {
  const name = entity.slice(1, -1);
  if (!name.startsWith('#')) return NAMED.get(name) ?? entity;
  const code = Number(`0${name.slice(1)}`);
  const isCharacter = code > 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  return isCharacter ? String.fromCodePoint(code) : entity;
}

export const decodeEntities = (text: string): string => text.replace(ENTITY, decodeEntity);

export const withoutTags = (html: string): string =>
  html.replace(/<(br|\/td|\/p)\b[^<>]*>/gi, ' ').replace(/<[^<>]*>/g, '');

/** yEd draws a label that begins with <html> as a web page would. */
export const drawnByYed = (label: string): string =>
  /^\s*<html>./is.test(label) ? decodeEntities(withoutTags(label)) : label;

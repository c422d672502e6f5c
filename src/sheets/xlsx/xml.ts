/// <reference path="./saxen.d.ts" />
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import { inScript, type Script } from '../scripts.ts';
import { DAMAGED } from './unpack.ts';

export type Attributes = Readonly<Record<string, string | undefined>>;

interface Visitor {
  open?(name: string, attributes: () => Attributes): void;
  /** `text` is that of a value (`v`) or of a string (`si`, `is`), with its runs joined. */
  close?(name: string, text: string): void;
}

const unprefixed = (name: string) => name.slice(name.indexOf(':') + 1);

const decoded = (attributes: Record<string, string>): Attributes =>
  Object.fromEntries(Object.entries(attributes).map(([name, value]) => [unprefixed(name), decodeXML(value)]));

/** A workbook writes a character that XML forbids as `_x000D_`. */
const unescaped = (text: string) =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))).replace(/\r\n?/g, '\n');

/** Goes once through a part of a workbook, building no tree. */
export function walk(xml: string | undefined, { open, close }: Visitor): void {
  if (!xml) return;
  const parser = new Parser();
  let whole = '';
  let run = '';
  let isInText = false;
  let isPhonetic = false;
  let script: Script | undefined;
  parser.on('openTag', (tag, attributes) => {
    const name = unprefixed(tag);
    if (name === 'v' || name === 'si' || name === 'is') {
      whole = '';
      script = undefined;
    } else if (name === 'rPh') isPhonetic = true;
    else if (name === 'vertAlign')
      script = (['superscript', 'subscript'] as const).find((one) => one === attributes().val);
    isInText = name === 'v' || (name === 't' && !isPhonetic);
    open?.(name, () => decoded(attributes()));
  });
  parser.on('text', (text) => {
    if (isInText) run += decodeXML(text);
  });
  parser.on('cdata', (text) => {
    if (isInText) run += text;
  });
  parser.on('closeTag', (tag) => {
    const name = unprefixed(tag);
    if (isInText) whole += script ? inScript(unescaped(run), script) : unescaped(run);
    if (name === 'r') script = undefined;
    if (name === 'rPh') isPhonetic = false;
    run = '';
    isInText = false;
    close?.(name, whole);
  });
  parser.on('error', () => {
    throw new Error(DAMAGED);
  });
  parser.parse(xml);
}

/** The attributes of every element of one name. */
export function elements(xml: string | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, { open: (name, attributes) => name === wanted && found.push(attributes()) });
  return found;
}

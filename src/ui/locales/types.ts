import type * as english from './en';

/** A sentence with `{slots}`, or its plural forms, of which the slot `count` picks one. */
export type Phrase = string | { readonly one?: string; readonly other: string };
/** The name of one file of texts. Every language has the same files. */
export type Area = keyof typeof english;
export type Key<A extends Area> = { [One in A]: keyof (typeof english)[One] }[A];
/** One area in any language: it has every English key. */
export type Translation<A extends Area> = Readonly<Record<Key<A>, Phrase>>;
export type Locale = { readonly [A in Area]: Translation<A> };

/** A ref that moves the focus to new content, so that a screen reader starts there. */
export function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}

/** Gives the keys back to the board's cursor. */
export function focusBoard(): void {
  document
    .querySelector<HTMLElement>('[data-square][tabindex="0"]')
    ?.focus({ preventScroll: true });
}

/** A ref that moves the focus to new content, so that a screen reader starts there. */
export function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}

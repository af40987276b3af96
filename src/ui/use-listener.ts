import { useEffect, useEffectEvent } from 'react';

type Events = DocumentEventMap & WindowEventMap;

/** Listens for an event for as long as the component is mounted, always with its latest handler. */
export function useListener<Type extends keyof Events>(
  target: Window | Document,
  type: Type,
  handler: (event: Events[Type]) => void,
  { capture = false } = {},
): void {
  const listener = useEffectEvent((event: Event) => handler(event as Events[Type]));
  useEffect(() => {
    target.addEventListener(type, listener, capture);
    return () => target.removeEventListener(type, listener, capture);
  }, [target, type, capture]);
}

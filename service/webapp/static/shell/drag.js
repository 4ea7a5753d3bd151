// Dragging a button with a mouse or a finger, and telling a drag from a tap.

import { useRef } from "./view.js";

// A finger that moves less than this meant to tap.
const DRAG_PX = 8;

/**
 * Returns a function that makes one button's event handlers. While the button is dragged,
 * `onDrag(button)` is called. `onDrop(elements)` gets the other elements under the pointer, and
 * none if the drag was cancelled. A click that does not end a drag calls `onTap()`.
 */
export function useDrag() {
  const drag = useRef(null);
  return ({ onTap, onDrag, onDrop }) => {
    function drop({ type, currentTarget: button, clientX, clientY }) {
      if (!drag.current?.hasMoved) return;
      const under = type === "pointerup" ? document.elementsFromPoint(clientX, clientY) : [];
      button.style.cssText = "";
      onDrop(under.filter((it) => it !== button));
    }
    return {
      onPointerDown({ currentTarget: button, pointerId, pageX, pageY }) {
        drag.current = { button, pageX, pageY, hasMoved: false };
        button.setPointerCapture(pointerId);
      },
      onPointerMove({ currentTarget: button, pageX, pageY, buttons }) {
        if (drag.current?.button !== button || !buttons) return;
        const [x, y] = [pageX - drag.current.pageX, pageY - drag.current.pageY];
        if (!drag.current.hasMoved && Math.hypot(x, y) < DRAG_PX) return;
        drag.current.hasMoved = true;
        button.style.translate = `${x}px ${y}px`;
        onDrag(button);
      },
      onPointerUp: drop,
      onPointerCancel: drop,
      // A mouse ends its drag with a click. A click made by a key has a `detail` of 0.
      onClick: ({ detail }) => (!detail || !drag.current?.hasMoved) && onTap(),
    };
  };
}

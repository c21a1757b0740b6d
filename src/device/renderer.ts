import { createRenderer, nodeOps, patchProp } from 'vue'

/** Vue would replace the text's node, and the browser would then build that part of the layout anew. */
function setElementText(element: Element, text: string): void {
  const only = element.firstChild
  if (text && only instanceof Text && !only.nextSibling) only.data = text
  else element.textContent = text
}

/** Vue's renderer for the DOM, but for changing words in place. */
export const { createApp } = createRenderer({ ...nodeOps, patchProp, setElementText })

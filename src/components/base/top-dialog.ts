import { computed, shallowRef } from 'vue'

const open = shallowRef<HTMLDialogElement[]>([])

/** The modal dialog that was opened last and is still open. */
export const topDialog = computed(() => open.value.at(-1) ?? null)

export function hideDialog(dialog: HTMLDialogElement): void {
  open.value = open.value.filter((other) => other !== dialog)
  dialog.close()
}

export function showDialog(dialog: HTMLDialogElement): void {
  dialog.showModal()
  open.value = [...open.value.filter((other) => other !== dialog), dialog]
}

import { undoBy, useNotices } from '@/stores/notices'

/** Says what has been stored or deleted, with an Undo beside it. `subject` is as for `attempt`. */
export function tellWithUndo(text: string, undo: () => Promise<unknown>, subject?: string): void {
  const notices = useNotices()
  notices.tell(
    text,
    undoBy(() => void notices.attempt(undo, subject)),
  )
}

/* Getting large blocks their pages.
 *
 * Huge pages save most page faults and TLB misses. But where the system must first compact its
 * memory, or get it back from a virtual machine's host, they cost several times what small ones do.
 * So a context asks for huge pages until one is slow to come. */
#ifndef TD_PAGES_H
#define TD_PAGES_H

#include "tdgen.h"

enum { TD_HUGE_PAGE = 2 << 20 };

/* For a new mapping, which gets huge pages only if it is aligned like one. Unless it is smaller
 * than TD_HUGE_PAGE, that much of it is in memory on return. Any thread may ask. */
void td_supply_pages(td_context *td, char *block, size_t size);

#endif

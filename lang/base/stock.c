#include "base/stock.h"

#include "base/handle.h"
#include "base/pages.h"

#include <sys/mman.h>

void *td_stock_take(td_stock *stock)
{
    pthread_mutex_lock(stock->lock);
    void *page = stock->count ? stock->pages[--stock->count] : NULL;
    stock->taken++;
    pthread_mutex_unlock(stock->lock);
    pthread_cond_signal(stock->changed);
    return page;
}

bool td_stock_refill(td_stock *stock, size_t wanted)
{
    if (stock->count >= wanted || stock->count >= stock->taken)
        return false;
    pthread_mutex_unlock(stock->lock);
    void *page = td_map_within_reach(stock->td, TD_HUGE_PAGE);
    pthread_mutex_lock(stock->lock);
    if (page)
        stock->pages[stock->count++] = page;
    else
        stock->taken = 0;
    return true;
}

void td_stock_free(td_stock *stock)
{
    while (stock->count)
        munmap(stock->pages[--stock->count], TD_HUGE_PAGE);
}

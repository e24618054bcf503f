#define SHOP_IMPLEMENTATION
#include "shop_tables.h"

#undef NDEBUG
#include <assert.h>
#include <string.h>

static void check_enums(void)
{
    assert(SHOP_Colours_Blue == 0 && SHOP_Colours_Green == 1 && SHOP_Colours_Red == 2);
    assert(SHOP_Levels_low == -1 && SHOP_Levels_high == 0x100000000);
    assert(SHOP_Levels_lowest == INT64_MIN);
    assert(SHOP_SmallColours_Red == 2);
    assert(sizeof(shop_SmallColours) == 1 && sizeof(shop_Levels) == 8);
    assert(sizeof(shop_Nothings) == 4);
}

static void check_rows(void)
{
    static const char *const names[SHOP_Items_COUNT] = { "apple", "pear", "plum", "Apple" };
    for (size_t i = 0; i < SHOP_Items_COUNT; i++)
        assert(!strcmp(shop_Items[i].Name, names[i]));
    assert(shop_Items[1].Price == 0x80000000 && shop_Items[3].Price == 0x1200000034);
    assert(shop_Items[2].Tint == SHOP_Colours_Blue);
    assert(!strcmp(shop_Items[0].Rule, " price > 0 "));

    const shop_Item *unsold = &shop_Stock[0];
    assert(SHOP_Stock_COUNT == 5 && !unsold->Sold && unsold->Code == 200 && !unsold->Name);
}

static void check_matches(void)
{
    assert(shop_byCode(3) == &shop_Items[0] && !shop_byCode_next(&shop_Items[0]));
    assert(shop_byCode(7) == &shop_Items[1]);
    assert(shop_byCode_next(&shop_Items[1]) == &shop_Items[2] && !shop_byCode_next(&shop_Items[2]));
    assert(shop_byName("APPLE") == &shop_Items[0]);
    assert(shop_byName_next(&shop_Items[0]) == &shop_Items[3] && !shop_byName_next(&shop_Items[3]));
    assert(shop_byPrice(5) == &shop_Items[0] && shop_byPrice(0x1200000034) == &shop_Items[3]);
    assert(shop_byTint(SHOP_Colours_Blue) == &shop_Items[2]);
    assert(shop_byNameAndTint("apple", SHOP_Colours_Red) == &shop_Items[3]);
    for (size_t i = 0; i < SHOP_Wides_COUNT; i++)
        assert(shop_findWide(shop_Wides[i].Key) == &shop_Wides[i]);
    assert(shop_findWide_2(0, 0) == shop_findWide(0));
}

static void check_misses(void)
{
    assert(!shop_byCode(0) && !shop_byCode(4) && !shop_byCode(10) && !shop_byCode(200));
    assert(!shop_byCode(256 + 3) && !shop_byPrice(0x34) && !shop_byTint(-1) && !shop_findWide(1));
    assert(!shop_byName("") && !shop_byName("app") && !shop_byName("apples") && !shop_byName(NULL));
    assert(!shop_byNameAndTint("apple", SHOP_Colours_Blue) && !shop_byName_next(NULL));
}

static void check_searchable_tables(void)
{
    assert(SHOP_PortValues_in == 1 && SHOP_PortValues_out == 2 && SHOP_PortsList_COUNT == 2);
    assert(shop_lookupPortByName("Out")->Number == 2);
    assert(shop_lookupPortByNumber(1) == &shop_PortsList[0] && !shop_lookupPortByNumber(3));
    assert(shop_CostsList[0].Intr == SHOP_INTRINSIC_int_z);
    assert(shop_lookupCostByIntr(SHOP_INTRINSIC_int_a_b)->Cycles == 2 && !shop_lookupCostByIntr(0));
}

int main(void)
{
    check_enums();
    check_rows();
    check_matches();
    check_misses();
    check_searchable_tables();
    return 0;
}

// Conditions nest, and skipped text need not be TableGen.
// ARGS: -D FROM_FLAG
#define FROM_FILE
#ifdef FROM_FLAG
  #ifndef FROM_FILE
    not " TableGen [{
    #ifdef FROM_FLAG
    #else
    #endif
  #else // a comment
def Kept;
  #endif
#else
#define NEVER
#endif
/* before */ #ifdef NEVER /* after */
def Dropped;
#endif

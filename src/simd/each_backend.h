/* Compiles the file that HZ_KERNELS names once for each back end of this build. No include guard.
 */
#include "lanes.h"

#if HZ_HAS_SCALAR
#define HZ_ISA scalar
#include HZ_KERNELS
#undef HZ_ISA
#endif

#if HZ_HAS_SSE2
#define HZ_ISA sse2
#include HZ_KERNELS
#undef HZ_ISA
#endif

#if HZ_HAS_AVX
#define HZ_ISA avx2
#include HZ_KERNELS
#undef HZ_ISA
#define HZ_ISA avx512
#include HZ_KERNELS
#undef HZ_ISA
#endif

#if HZ_HAS_NEON
#define HZ_ISA neon
#include HZ_KERNELS
#undef HZ_ISA
#endif

#if HZ_HAS_WASM128
#define HZ_ISA wasm128
#include HZ_KERNELS
#undef HZ_ISA
#endif

#undef HZ_KERNELS

// A stand-in for the DLL from which Go takes random numbers, and which Wine 8 lacks.
// It goes into the tests' Wine prefix only, and is never shipped.
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE buffer, SIZE_T length) {
	return SystemFunction036(buffer, (ULONG)length);
}

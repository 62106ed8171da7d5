#define FROM_SDK

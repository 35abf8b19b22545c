/* Files that no other user can change, as access lists. */
#include "os/win32.h"

#include <aclapi.h>
#include <sddl.h>
#include <stdio.h>

typedef union user {
    TOKEN_USER token;
    char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
} user;

static int find_user(user *found) {
    HANDLE token;
    DWORD size;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)) return win32_outcome(FALSE);
    int error = win32_outcome(GetTokenInformation(token, TokenUser, found, sizeof *found, &size));
    CloseHandle(token);
    return error;
}

int win32_private_attributes(SECURITY_ATTRIBUTES *attributes) {
    *attributes = (SECURITY_ATTRIBUTES){.nLength = sizeof *attributes};
    user us = {0};
    char *name, rules[512];
    int error = find_user(&us);
    if (error) return error;
    if (!ConvertSidToStringSidA(us.token.User.Sid, &name)) return win32_outcome(FALSE);
    /* Inherit nothing; all access for the user, the system and the administrators. */
    (void)snprintf(rules, sizeof rules, "D:P(A;OICI;FA;;;%s)(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)",
                   name);
    LocalFree(name);
    return win32_outcome(ConvertStringSecurityDescriptorToSecurityDescriptorA(
        rules, SDDL_REVISION_1, &attributes->lpSecurityDescriptor, NULL));
}

static bool is_trusted(PSID who, const user *us) {
    return who && (EqualSid(who, us->token.User.Sid) || IsWellKnownSid(who, WinLocalSystemSid) ||
                   IsWellKnownSid(who, WinBuiltinAdministratorsSid));
}

static bool admits_a_stranger(ACL *list, const user *us) {
    const ACCESS_MASK changes =
        FILE_WRITE_DATA | FILE_APPEND_DATA | WRITE_DAC | WRITE_OWNER | GENERIC_WRITE | GENERIC_ALL;
    for (DWORD i = 0; i < list->AceCount; i++) {
        void *entry;
        if (!GetAce(list, i, &entry)) return true;
        ACCESS_ALLOWED_ACE *rule = entry;
        if (rule->Header.AceType == ACCESS_DENIED_ACE_TYPE || !(rule->Mask & changes)) continue;
        if (rule->Header.AceType != ACCESS_ALLOWED_ACE_TYPE || !is_trusted(&rule->SidStart, us))
            return true;
    }
    return false;
}

bool win32_is_private(HANDLE file) {
    user us = {0};
    PSID owner;
    ACL *list; /* NULL admits everyone. */
    PSECURITY_DESCRIPTOR descriptor;
    if (find_user(&us) || GetSecurityInfo(file, SE_FILE_OBJECT,
                                          OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION,
                                          &owner, NULL, &list, NULL, &descriptor) != ERROR_SUCCESS)
        return false;
    bool is_private = is_trusted(owner, &us) && list && !admits_a_stranger(list, &us);
    LocalFree(descriptor);
    return is_private;
}

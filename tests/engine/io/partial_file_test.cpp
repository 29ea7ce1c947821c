#include "engine/io/partial_file.h"

#include <sys/xattr.h>
#include <unistd.h>

#include "engine/base/errors.h"
#include "tests/engine/run/job/jobs.h"

namespace gridwalk::testing_support {
namespace {

class LocklessDisk final : public Disk {
 public:
  explicit LocklessDisk(int failure) : failure_(failure) {}

  int lock(const File& /*file*/) override { return failure_; }

 private:
  int failure_;
};

TEST(OutputLock, IsRequired) {
  const Sandbox box;
  for (const int failure : {ENOLCK, ENOSYS, EOPNOTSUPP}) {
    LocklessDisk disk(failure);
    EXPECT_THAT(
        [&] { const PartialFile file(box.path("out"), disk); },
        testing::ThrowsMessage<UsageError>(testing::AllOf(
            testing::HasSubstr(errno_text(failure)), testing::HasSubstr(option_name("no_lock")))));
    EXPECT_THAT(box.files(), testing::IsEmpty());
  }
}

TEST(OutputLock, IsNotTakenOnRequest) {
  const Sandbox box;
  const PartialFile out(box.path("out"), Disk::real());
  const PartialFile report(box.path("report"), Disk::real());
  EXPECT_TRUE(
      ended_with(box.run("gridwalk regions --board X/X -o out --report report --no-lock"), 0));
  EXPECT_EQ(json_field(box.read("out"), "captured"), "0");
}

TEST(OutputLock, OfADeadMachineYieldsToTheManualsCure) {
  const Sandbox box;
  box.write("boards", some_boards(5000));
  const std::string job = "gridwalk regions boards --resume -o out";
  ASSERT_TRUE(ended_with(box.run("ulimit -f 100; " + job), 3));
  const PartialFile stale(box.path("out"), Disk::real());
  EXPECT_TRUE(ended_with(box.run(job), 2, "out.partial is locked"));
  EXPECT_TRUE(ended_with(box.run("cp -p out.partial out.copy && mv out.copy out.partial; " + job),
                         1, "resuming"));
  EXPECT_TRUE(box.read("out") == box.run("gridwalk regions boards").out);
}

class ReplacedFile : public testing::Test {
 protected:
  void SetUp() override {
    if (::geteuid() != 0) GTEST_SKIP() << "only root can make files of other users";
    box.write("boards", "XX/XX\n");
  }

  Sandbox box;
};

TEST_F(ReplacedFile, KeepsItsOwnerGroupAndMode) {
  const Ran ran = box.run(R"(
      set -e
      touch out report out.manifest; chown 1234:4321 out* report; chmod 640 out* report
      gridwalk regions boards --shard 0/1 -o out --report report
      test -s report; test -s out.manifest; grep -l index out
      stat -c '%u:%g %a' out report out.manifest)");
  EXPECT_EQ(ran.out, "out\n1234:4321 640\n1234:4321 640\n1234:4321 640\n");
}

TEST_F(ReplacedFile, KeepsItsAccessList) {
  const char* const name = "system.posix_acl_access";
  // user::rw- user:7:r-- group::--- mask::r-- other::---
  const std::string list(
      "\2\0\0\0\1\0\6\0\xff\xff\xff\xff\2\0\4\0\7\0\0\0\4\0\0\0\xff\xff\xff\xff"
      "\x10\0\4\0\xff\xff\xff\xff\x20\0\0\0\xff\xff\xff\xff",
      44);
  box.write("out", "earlier");
  if (::setxattr(box.path("out").c_str(), name, list.data(), list.size(), 0) != 0) {
    GTEST_SKIP() << "this file system has no access lists";
  }
  ASSERT_TRUE(ended_with(box.run("gridwalk regions boards -o out"), 0));
  std::string kept(list.size(), '?');
  ::getxattr(box.path("out").c_str(), name, kept.data(), kept.size());
  EXPECT_EQ(kept, list);
}

TEST_F(ReplacedFile, KeepsAGroupOfTheUsersAndWarnsOfAnyOther) {
  const std::string script = R"sh(
      chmod 777 . ..; cp "$(type -P gridwalk)" .; touch out; chown 0:4321 out; chmod 664 out
      setpriv --reuid 1234 --regid 1234 --groups $groups ./gridwalk regions boards -o out
      stat -c '%u:%g %a' out)sh";
  EXPECT_EQ(box.run("groups=4321" + script).out, "1234:4321 664\n");
  const Ran outsider = box.run("groups=1234" + script);
  EXPECT_EQ(outsider.out, "1234:1234 644\n");
  EXPECT_THAT(outsider.log, testing::HasSubstr("out will lose its group, 4321"));
}

}  // namespace
}  // namespace gridwalk::testing_support
